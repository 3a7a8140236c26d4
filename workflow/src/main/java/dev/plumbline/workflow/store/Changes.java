package dev.plumbline.workflow.store;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.Folders;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Size;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes, finds and opens a project's changes. */
public record Changes(Project project) {
    private static final int MAX_REQUEST_CHARACTERS = 100_000;
    private static final int LONGEST_TITLE = 72;

    /** Another command's turn is short, but may include a test run. A headless run's is not waited for. */
    private static final Duration TIME_TO_WAIT = Duration.ofMinutes(30);

    /** What a user asks for; each null is left to Plumbline or the planner. */
    public record Order(
            @Nullable String id,
            @Nullable String title,
            String request,
            @Nullable Size size,
            Config.@Nullable Autonomy autonomy,
            @Nullable String plan) {

        public static Order of(String id, String request, @Nullable Size size) {
            return new Order(id, null, request, size, null, null);
        }
    }

    /** Makes the branch, with the record, the request and the pinned config in its first commit. */
    public Change create(Order order) {
        String request = order.request();
        if (request.isBlank() || request.length() > MAX_REQUEST_CHARACTERS) {
            throw PlumbException.usage(
                    "BAD_REQUEST",
                    "A request has 1 to " + MAX_REQUEST_CHARACTERS + " characters.",
                    "Say what should change; commit long material and name its file.");
        }
        Optional.ofNullable(order.id()).ifPresent(ChangeIds::check);
        String base = project.head();
        Pinned pinned = Pinned.in(project);
        var _ = project.user();
        String title = headline(requireNonNullElse(order.title(), request));
        String id = order.id() != null ? order.id() : idFor(title, pinned.config(), Set.of());
        var layout = new Layout(
                order.plan() == null ? project.specs(pinned.config()).changeFolder(id) : Layout.PLANS + "/" + id);
        var identity = new ChangeState.Identity(
                id,
                title,
                order.size(),
                order.autonomy(),
                order.plan(),
                now(),
                base,
                null,
                project.git()
                        .ask("symbolic-ref", "-q", "HEAD")
                        .map(ref -> ref.replaceFirst("^refs/heads/", ""))
                        .orElse(null));
        return locked(id, lock -> {
            if (isTaken(id, layout.folder())) {
                throw new PlumbException(
                        "CHANGE_EXISTS",
                        "There is already a branch or a change folder named " + id + ".",
                        "Choose another id, or go on with 'plumb run --change " + id + "'.");
            }
            var change =
                    new Change(project, new Saved(base, layout, ChangeState.start(identity)), pinned, homeOf(id), lock);
            // An earlier change of this name may have left answers, which must not be taken for this one's.
            Folders.delete(change.logs().folder());
            change.worktree().remove();
            change.recover();
            change.write(layout.request(), request.strip() + "\n");
            change.pin(pinned);
            change.save("start", change.state());
            return change;
        });
    }

    /** Opens the named change, or the only unfinished one. The state is read only under the lock, so that it cannot be stale. */
    public Change open(@Nullable String name) {
        String id = name != null ? name : onlyUnfinished().id();
        return locked(id, lock -> {
            Saved saved = load(id);
            var change = new Change(project, saved, Pinned.of(project, saved), homeOf(id), lock);
            if (new Branch(project, id).tip().isEmpty()) {
                change.jumpTo(saved);
            }
            change.recover();
            return change;
        });
    }

    /** The named change, archived or not, or the only unfinished one. */
    public Saved find(@Nullable String name) {
        if (name == null) {
            return onlyUnfinished();
        }
        Optional<Saved> onBranch = onBranch(name);

        return onBranch.filter(saved -> !saved.hasEnded())
                .or(() -> new Shelf(project)
                        .archived(name).stream()
                                .filter(saved -> saved.id().equals(name)
                                        && onBranch.stream()
                                                .allMatch(same -> same.layout().equals(saved.layout())))
                                .max(Shelf.OLDEST_FIRST)
                                .map(archived -> Shelf.later(onBranch.orElse(archived), archived)))
                .or(() -> onBranch)
                .orElseThrow(() -> unknown(name));
    }

    /** Where the change's agents work, whether or not it exists now. */
    public Path worktreeOf(String id) {
        return homeOf(id).resolve("work");
    }

    /** An unused id made of the text's first words. */
    public String idFor(String text, Config config, Set<String> reserved) {
        SpecStore specs = project.specs(config);
        return ChangeIds.candidates(text)
                .filter(id -> !reserved.contains(id) && !isTaken(id, specs.changeFolder(id), Layout.PLANS + "/" + id))
                .findFirst()
                .orElseThrow();
    }

    public static boolean isId(String text) {
        return ChangeIds.isValid(text);
    }

    public static String now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    /** The first line, short enough for a commit's subject. */
    public static String headline(String text) {
        String line =
                Console.printable(text).strip().lines().findFirst().orElse("").strip();
        return Names.shortened(line, LONGEST_TITLE);
    }

    private Saved load(String id) {
        return onBranch(id).orElseThrow(() -> unknown(id));
    }

    private Optional<Saved> onBranch(String id) {
        return ChangeIds.isValid(id) ? new Shelf(project).onBranch(id) : Optional.empty();
    }

    private Change locked(String id, Function<FileLock, Change> open) {
        if (!ChangeIds.isValid(id)) {
            throw unknown(id);
        }
        Saved.prepareWriting();
        FileLock lock = lockOf(id);
        try {
            return open.apply(lock);
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private FileLock lockOf(String id) {
        Deadline patience = project.caller().deadline(TIME_TO_WAIT);
        var presence = new Presence(Logs.of(project, id));
        do {
            Optional<FileLock> lock =
                    FileLock.acquire(project.home("locks").resolve(id), patience.within(Duration.ofMillis(200)));
            if (lock.isPresent()) {
                return lock.get();
            }
        } while (!presence.isRunning() && !patience.isExpired());
        throw new PlumbException(busy(id));
    }

    public static Diagnostic busy(String id) {
        return Diagnostic.error(
                "CHANGE_BUSY",
                "Another plumb is working on " + id + ".",
                "Follow it with 'plumb watch --change " + id + "', or end it with 'plumb stop --change " + id + "'.");
    }

    private Path homeOf(String id) {
        return project.home("worktrees").resolve(id);
    }

    private boolean isTaken(String id, String... folders) {
        return new Branch(project, id).tip().isPresent()
                || onBranch(id).isPresent()
                || !project.git()
                        .run(Stream.concat(Stream.of("ls-tree", "HEAD", "--"), Stream.of(folders))
                                .toArray(String[]::new))
                        .isEmpty();
    }

    private Saved onlyUnfinished() {
        List<Saved> unfinished = new Shelf(project)
                .onBranches().stream()
                        .filter(saved -> !saved.hasEnded() || saved.unpublished())
                        .toList();
        if (unfinished.isEmpty()) {
            throw PlumbException.usage(
                    "NO_CHANGES", "No change is under way.", "Start one with 'plumb run \"REQUEST\"'.");
        }
        if (unfinished.size() > 1) {
            throw PlumbException.usage(
                    "AMBIGUOUS_CHANGE",
                    "Several changes are under way.",
                    "Name one of: " + unfinished.stream().map(Saved::id).collect(joining(", ")) + ".");
        }
        return unfinished.getFirst();
    }

    private PlumbException unknown(String id) {
        List<String> known =
                new Shelf(project).onBranches().stream().map(Saved::id).toList();
        return new PlumbException(
                "CHANGE_UNKNOWN",
                "There is no change '" + id + "'.",
                known.isEmpty()
                        ? "Start one with 'plumb run \"REQUEST\"'."
                        : Names.didYouMean(id, known) + "See 'plumb change list'.");
    }
}
