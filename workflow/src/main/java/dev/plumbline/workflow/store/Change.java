package dev.plumbline.workflow.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.Folders;
import dev.plumbline.specs.MergePlan;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Machine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One change, locked for this process. A step stages edits and files here; {@link #apply} then saves them with the new
 * state as one checkpoint.
 */
public final class Change implements AutoCloseable {
    private final Project project;
    private final Branch branch;
    private final FileLock lock;
    private final Path home;
    private final Layout layout;
    private final Config config;
    private final Machine machine;
    private final Worktree worktree;
    private final Checkout cleanCheckout;
    private final Redactor redactor;
    private final List<Edit> accepted = new ArrayList<>();
    private final Set<String> written = new TreeSet<>();
    private ChangeState state;
    private String checkpoint;

    Change(Project project, Branch.Saved saved, Config config, Path home, FileLock lock) {
        this.project = project;
        this.lock = lock;
        this.home = home;
        this.config = config;
        state = saved.state();
        checkpoint = saved.commit();
        layout = saved.layout();
        branch = new Branch(project.git(), id());
        machine = new Machine(config.autonomy(), config.limits().returnsPerPhase());

        worktree = new Worktree(new Checkout(project, config, home.resolve("work")), branch, layout, config);
        cleanCheckout = new Checkout(project, config, home.resolve("clean"));
        redactor = CopiedSecrets.redactor(project, config);
    }

    /** Repairs what a kill can leave: a running agent, git's locks, a missing worktree or one that outlived its change. */
    void recover() {
        branch.unlock();
        if (state.position().status().hasEnded()) {
            removeCheckouts();
        } else {
            cleanCheckout.recover();
            worktree.open(checkpoint);
        }
    }

    public String id() {
        return state.change().id();
    }

    public String base() {
        return state.change().base();
    }

    public ChangeState state() {
        return state;
    }

    public Facts facts() {
        return state.facts();
    }

    public Machine machine() {
        return machine;
    }

    public Project project() {
        return project;
    }

    public Layout layout() {
        return layout;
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

    /** Where tests run and delivery commits: agents never work there. */
    public Checkout cleanCheckout() {
        return cleanCheckout;
    }

    public SpecStore specsIn(Path checkout) {
        return project.specs(checkout, config, base());
    }

    /** What the deltas in a checkout would do. The plan phase has decided whether there must be any. */
    public MergePlan specPlanIn(Path checkout) {
        return specsIn(checkout).planIfAny(id());
    }

    public String checkpoint() {
        return checkpoint;
    }

    /** For packets, answers and output. It outlives the worktree. */
    public Path logs() {
        return Folders.createOwnerOnly(project.home("logs").resolve(id()));
    }

    /** For what can be computed again. */
    public Path cache() {
        return Folders.create(home.resolve("cache"));
    }

    public Optional<Diagnostic> setUpWorktree() {
        return worktree.setUp(checkpoint);
    }

    /** What has been done in the worktree since the checkpoint. */
    public List<Edit> pendingEdits() {
        return worktree.edits(checkpoint);
    }

    /** The whole change so far, without Plumbline's own files. */
    public List<Edit> changeset() {
        return Edit.between(project.git(), base(), checkpoint).stream()
                .filter(edit -> !layout.isBookkeeping(edit.path()))
                .toList();
    }

    /** The digest of {@link #changeset()}. */
    public String seal() {
        return Digest.of(changeset().stream().map(Edit::indexInfo).collect(joining()));
    }

    public String baseWith(List<Edit> edits) {
        return worktree.tree(base(), edits, List.of());
    }

    public String blob(@Nullable String id) {
        return id == null ? "" : project.git().feed("", List.of("cat-file", "blob", id));
    }

    public void accept(List<Edit> edits) {
        accepted.addAll(edits);
    }

    public void undo(List<Edit> edits) {
        worktree.restore(checkpoint, edits);
    }

    /** Accepts edits that were made in another checkout, and brings them into the worktree. */
    public void adopt(String tree, List<Edit> edits) {
        worktree.restore(tree, edits);
        accept(edits);
    }

    public void write(String path, String text) {
        write(path, text.getBytes(UTF_8));
    }

    public void write(String path, byte[] content) {
        AtomicFiles.write(worktree.folder().resolve(path), content);
        written.add(path);
    }

    /** Decides on the events in order, and saves the outcome together with everything staged. */
    public Effect apply(String subject, List<Event> events) {
        var decision = new Machine.Decision(state, machine.next(state));
        for (Event event : events) {
            decision = machine.decide(decision.state(), event);
        }
        write(layout.record(), Yaml.write(decision.state()));
        String tree = worktree.tree(checkpoint, accepted, written);
        moveTo(branch.commit(tree, checkpoint, subject, layout), decision.state());
        return decision.effect();
    }

    /** Makes a commit that holds {@code next} the change's latest. */
    public void moveTo(String commit, ChangeState next) {
        boolean ended = next.position().status().hasEnded();
        branch.moveTo(commit, ended);
        checkpoint = commit;
        state = next;
        accepted.clear();
        written.clear();
        if (ended) {
            removeCheckouts();
        } else {
            worktree.follow(commit);
        }
    }

    private void removeCheckouts() {
        worktree.remove();
        cleanCheckout.remove();
        Folders.delete(home);
    }

    @Override
    public void close() {
        lock.close();
    }
}
