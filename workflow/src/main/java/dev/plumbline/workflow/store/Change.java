package dev.plumbline.workflow.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.Folders;
import dev.plumbline.specs.MergePlan;
import dev.plumbline.specs.SettingsReader;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Flow;
import dev.plumbline.workflow.state.Machine;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.state.plan.Ledger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change, locked for this process. A step stages edits and files here; {@link #apply} then saves them with the new
 * state as one checkpoint.
 */
public final class Change implements AutoCloseable {
    private final Project project;
    private final Branch branch;
    private final FileLock lock;
    private final Pinned pinned;
    private final Config config;
    private final Map<Size, Flow> flows;
    private SettingsReader filesAtBase;
    private final Checkouts checkouts;
    private final Worktree worktree;

    private final Redactor redactor;
    private final List<Edit> accepted = new ArrayList<>();
    private final Set<String> written = new TreeSet<>();
    private volatile Saved saved;
    private @Nullable Changeset changeset;
    private List<Edit> undoneOnOpening = List.of();

    Change(Project project, Saved saved, Pinned pinned, Path home, FileLock lock) {
        this.project = project;
        this.saved = saved;
        this.pinned = pinned;
        this.lock = lock;
        config = pinned.config();
        flows = pinned.definitions().flows();
        branch = new Branch(project, saved.id());
        filesAtBase = project.filesOf(saved.state().change().base());
        checkouts = new Checkouts(branch, config, this::layout, home);
        worktree = checkouts.worktree;
        redactor = CopiedSecrets.redactor(project, config);
    }

    /** Repairs what a kill can leave: a running agent, git's locks, a missing worktree or one that outlived its change. */
    void recover() {
        branch.unlock();
        if (saved.hasEnded()) {
            checkouts.remove();
        } else {
            checkouts.recover();
            undoneOnOpening = worktree.open(checkpoint());
        }
    }

    public String id() {
        return saved.id();
    }

    public String base() {
        return state().change().base();
    }

    public Saved saved() {
        return saved;
    }

    public ChangeState state() {
        return saved.state();
    }

    public Facts facts() {
        return state().facts();
    }

    /** As things stand now, with the staged edits. */
    public Machine machine() {
        return new Machine(
                config, flows, Changes.now(), committed().plus(accepted).seal());
    }

    public Flow flow() {
        return new Machine(config, flows, "", "").flow(state());
    }

    public Flow flowOf(Size size) {
        return requireNonNull(flows.get(size));
    }

    public Effect next() {
        return machine().next(state());
    }

    public Project project() {
        return project;
    }

    public Layout layout() {
        return saved.layout();
    }

    public Pinned pinned() {
        return pinned;
    }

    /** As it was pinned for this change. */
    public Config config() {
        return config;
    }

    public Redactor redactor() {
        return redactor;
    }

    public Worktree worktree() {
        return worktree;
    }

    public Checkout cleanCheckout() {
        return checkouts.clean;
    }

    public Lane lane(int number) {
        return checkouts.lane(number);
    }

    /** Read from git once. */
    public Optional<String> fileAtBase(String path) {
        return filesAtBase.read(path);
    }

    public SpecStore specsIn(Path checkout) {
        return SpecStore.open(checkout, config.spec(), filesAtBase);
    }

    /** What the deltas in a checkout would do. The plan phase has decided whether there must be any. */
    public MergePlan specPlanIn(Path checkout) {
        if (!isArchived()) {
            return specsIn(checkout).planIfAny(id());
        }
        checkouts.unarchived.switchTo(base(), new Archive(this).undone());
        return specsIn(checkouts.unarchived.folder()).planIfAny(id());
    }

    /** Whether it was delivered, and its folder is still in the archive. */
    public boolean isArchived() {
        return state().change().plan() == null && !layout().equals(new Archive(this).active());
    }

    public String checkpoint() {
        return saved.commit();
    }

    public Logs logs() {
        return Logs.of(project, id());
    }

    /** For what can be computed again. */
    public Path cache() {
        return checkouts.cache();
    }

    /** What has been done in the worktree since the checkpoint. */
    public List<Edit> pendingEdits() {
        return worktree.edits(checkpoint());
    }

    /** The edits to Plumbline's own files that were found in the worktree when the change was opened. */
    public List<Edit> undoneOnOpening() {
        return undoneOnOpening;
    }

    /** The whole change so far, without Plumbline's own files. */
    public List<Edit> changeset() {
        return committed().edits();
    }

    public String seal() {
        return committed().seal();
    }

    public String baseWith(List<Edit> edits) {
        return treeWith(base(), edits);
    }

    public String treeWith(String commit, List<Edit> edits) {
        return worktree.tree(commit, edits, List.of());
    }

    /** Without Plumbline's own files. */
    public List<Edit> editsBetween(String from, String to) {
        return Changeset.between(project, layout(), from, to).edits();
    }

    public String blob(@Nullable String id) {
        return id == null ? "" : project.git().feed("", List.of("cat-file", "blob", id));
    }

    public void accept(List<Edit> edits) {
        accepted.addAll(edits);
    }

    /** Accepts edits that were made in another checkout, and brings them into the worktree. */
    public void adopt(String tree, List<Edit> edits) {
        worktree.restore(tree, edits);
        accept(edits);
    }

    public void write(String path, String text) {
        write(path, text.getBytes(UTF_8));
    }

    public synchronized void write(String path, byte[] content) {
        AtomicFiles.write(worktree.folder().resolve(path), content);
        written.add(path);
    }

    public synchronized void remove(String path) {
        Folders.delete(worktree.folder().resolve(path));
        written.add(path);
    }

    /** Takes effect when the change is next opened. */
    public void pin(Pinned next) {
        write(layout().pinnedConfig(), next.configText());
        write(layout().pinnedDefinitions(), Yaml.write(next.definitions()));
        // Another clone may lack a plan that was never committed, and goes on with the copy.
        Optional.ofNullable(state().change().plan())
                .filter(plan -> Files.exists(project.root().resolve(plan)))
                .ifPresent(plan -> PlanCopy.of(project, plan, layout()).forEach(this::write));
    }

    /** Decides on the events in order, and saves the outcome together with everything staged. */
    public Effect apply(String subject, List<Event> events) {
        Machine.Decision decision = decide(events);
        save(subject, decision.state());
        return decision.effect();
    }

    /** Lets {@code rest}, which saves the change, see it as these events leave it. If that fails, they have not happened. */
    public void assuming(List<Event> events, Runnable rest) {
        Saved before = saved;
        saved = new Saved(checkpoint(), layout(), decide(events).state());
        try {
            if (before.hasEnded()) {
                var _ = worktree.open(checkpoint());
            }
            rest.run();
        } catch (RuntimeException e) {
            if (checkpoint().equals(before.commit())) {
                saved = before;
                accepted.clear();
                written.clear();
                recover();
            }
            throw e;
        }
    }

    /** Saves files that were not made in the worktree, which is therefore made anew. It must have no pending edits. */
    public void replace(String subject, String tree, Layout next, ChangeState state, Map<String, String> files) {
        Map<String, String> texts = new HashMap<>(files);
        texts.put(next.record(), Yaml.write(state));
        List<Edit> edits = texts.entrySet().stream()
                .map(file -> new Edit(
                        file.getKey(),
                        null,
                        project.git()
                                .feed(file.getValue(), List.of("hash-object", "-w", "--stdin"))
                                .strip(),
                        "100644"))
                .toList();
        Set<String> parents = new LinkedHashSet<>(List.of(checkpoint()));
        Stream.of(state.change().base()).filter(moved -> !moved.equals(base())).forEach(parents::add);
        var replaced =
                new Saved(branch.commit(treeWith(tree, edits), parents, id() + ": " + subject, next), next, state);
        worktree.remove();
        take(replaced);
        filesAtBase = project.filesOf(base());
        var _ = worktree.open(checkpoint());
    }

    /** Goes on from a state that was reached elsewhere. */
    public void jumpTo(Saved elsewhere) {
        checkouts.remove();
        logs().forgetProgress();
        take(elsewhere);
    }

    private Machine.Decision decide(List<Event> events) {
        Machine machine = machine();
        var decision = new Machine.Decision(state(), machine.next(state()));
        for (Event event : events) {
            decision = machine.decide(decision.state(), event);
        }
        return decision;
    }

    /** Agents of parallel tasks may stage their reports meanwhile, which then go with the next checkpoint. */
    public synchronized void save(String subject, ChangeState next) {
        if (saved.hasEnded()) {
            if (!branch.tip().equals(Optional.of(checkpoint()))) {
                throw new PlumbException(
                        "BRANCH_DIVERGED",
                        "Someone has committed on " + Branch.nameOf(id()) + " since.",
                        "Merge the branch first.");
            }
            var _ = worktree.open(checkpoint());
        }
        var inbox = new LogInbox(logs());
        List<Path> entries = inbox.waiting();
        if (!entries.isEmpty()) {

            write(layout().log(), redactor.mask(inbox.addedTo(saved, project.git(), entries)));
        }
        write(layout().record(), Yaml.write(next));
        if (!next.execution().tasks().isEmpty()) {
            write(layout().ledger(), new Ledger(saved.planName(), next.execution()).markdown());
        }
        Set<String> parents = new LinkedHashSet<>(List.of(checkpoint()));
        next.execution().tips().stream()
                .filter(tip ->
                        !tip.equals(base()) && !state().execution().tips().contains(tip))
                .forEach(parents::add);
        Optional.ofNullable(next.delivery().publication().theirs())
                .filter(theirs ->
                        !theirs.equals(state().delivery().publication().theirs()))
                .ifPresent(parents::add);
        String tree = worktree.tree(checkpoint(), accepted, written);
        moveTo(new Saved(branch.commit(tree, parents, id() + ": " + subject, layout()), layout(), next));
        entries.forEach(Folders::delete);
    }

    /** Makes a commit the change's latest. */
    public synchronized void moveTo(Saved next) {
        if (next.hasEnded()
                && !saved.hasEnded()
                && !next.state().execution().tasks().isEmpty()) {
            branch.keepHistory(
                    checkpoint(), next.state().delivery().publication().deliveries());
        }
        take(next.awaitingPublication(
                saved.hasEnded() ? saved.unpublished() : project.repo().adapter() != Config.Repo.Host.LOCAL));
        if (next.hasEnded()) {
            checkouts.remove();
        } else {
            worktree.follow(next.commit());
        }
    }

    private synchronized void take(Saved next) {
        branch.moveTo(next);
        saved = next;
        changeset = null;
        accepted.clear();
        written.clear();
        undoneOnOpening = List.of();
    }

    private synchronized Changeset committed() {
        if (changeset == null) {
            changeset = Changeset.of(project, saved);
        }
        return changeset;
    }

    @Override
    public void close() {
        lock.close();
    }
}
