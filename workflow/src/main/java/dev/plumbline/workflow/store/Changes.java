package dev.plumbline.workflow.store;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Console;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Size;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes, finds and opens a project's changes. */
public record Changes(Project project) {
    private static final Pattern ID = Pattern.compile("(?!archive$)[a-z][a-z0-9-]{1,60}");
    private static final int MAX_REQUEST_CHARACTERS = 100_000;
    private static final int WORDS_IN_ID = 6;
    private static final int LONGEST_TITLE = 72;

    /** Makes the branch, with the record, the request and the pinned config in its first commit. */
    public Change create(String id, @Nullable String title, String request, @Nullable Size size) {
        if (!ID.matcher(id).matches()) {
            throw PlumbException.usage(
                    "BAD_CHANGE_ID",
                    "'" + id + "' cannot be a change's id.",
                    "Use 2 to 61 lowercase letters, digits and hyphens, starting with a letter: add-discount.");
        }
        if (request.isBlank() || request.length() > MAX_REQUEST_CHARACTERS) {
            throw PlumbException.usage(
                    "BAD_REQUEST",
                    "A request has 1 to " + MAX_REQUEST_CHARACTERS + " characters.",
                    "Say what should change; commit long material and name its file.");
        }
        String base = project.head();
        String configText = project.configText();
        Config config = ConfigFile.parse(configText);
        var _ = project.user();
        var layout = new Layout(project.specs(project.root(), config, base).changeFolder(id));
        var identity = new ChangeState.Identity(id, headline(requireNonNullElse(title, request)), size, now(), base);
        return locked(
                id,
                () -> {
                    if (isTaken(id, config)) {
                        throw new PlumbException(
                                "CHANGE_EXISTS",
                                "There is already a branch or a change folder named " + id + ".",
                                "Choose another id, or go on with 'plumb run --change " + id + "'.");
                    }
                    return new Opening(new Branch.Saved(base, layout, ChangeState.start(identity)), config);
                },
                change -> {
                    change.worktree().remove();
                    change.recover();
                    change.write(layout.request(), request.strip() + "\n");
                    change.write(layout.pinnedConfig(), configText);
                    change.apply("Start " + id, List.of());
                });
    }

    /** Opens the named change, or the only unfinished one. */
    public Change open(@Nullable String name) {
        String id = name != null ? name : onlyUnfinished();
        return locked(
                id,
                () -> {
                    Branch.Saved saved = load(id);
                    // A delivered change keeps no config, and runs nothing.
                    String pinned = project.git()
                            .ask(
                                    "cat-file",
                                    "blob",
                                    saved.commit() + ":" + saved.layout().pinnedConfig())
                            .orElse("");
                    return new Opening(saved, ConfigFile.parse(pinned));
                },
                Change::recover);
    }

    public Branch.Saved load(String id) {
        return Optional.of(id)
                .filter(ID.asMatchPredicate())
                .flatMap(valid -> new Branch(project.git(), valid).load())
                .orElseThrow(() -> unknown(id));
    }

    /** Where the change's agents work, whether or not it exists now. */
    public Path worktreeOf(String id) {
        return homeOf(id).resolve("work");
    }

    /** An unused id made of the request's first words. */
    public String idFor(String request, Config config) {
        String words = Pattern.compile("[a-z0-9]{1,20}")
                .matcher(Normalizer.normalize(request, Normalizer.Form.NFKD)
                        .replaceAll("\\p{M}", "")
                        .toLowerCase(Locale.ROOT))
                .results()
                .limit(WORDS_IN_ID)
                .map(MatchResult::group)
                .collect(joining("-"));
        String stem = (ID.matcher(words).lookingAt() ? words : "change-" + words)
                .replaceFirst("^(.{1,48}).*", "$1")
                .replaceFirst("-$", "");
        return Stream.concat(Stream.of(stem), IntStream.iterate(2, n -> n + 1).mapToObj(n -> stem + "-" + n))
                .filter(id -> !isTaken(id, config))
                .findFirst()
                .orElseThrow();
    }

    public static String now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    /** The first line, short enough for a commit's subject. */
    public static String headline(String text) {
        String line =
                Console.printable(text).strip().lines().findFirst().orElse("").strip();
        return line.codePointCount(0, line.length()) <= LONGEST_TITLE
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST_TITLE - 1)) + "…";
    }

    private record Opening(Branch.Saved saved, Config config) {}

    /** The state is read only under the lock, so that it cannot be stale. */
    private Change locked(String id, Supplier<Opening> read, Consumer<Change> prepare) {
        if (!ID.matcher(id).matches()) {
            throw unknown(id);
        }
        FileLock lock = FileLock.tryAcquire(project.home("locks").resolve(id))
                .orElseThrow(() -> new PlumbException(
                        "CHANGE_BUSY",
                        "Another plumb is working on " + id + ".",
                        "Wait for it, or stop it with Ctrl+C."));
        try {
            Opening opening = read.get();
            var change = new Change(project, opening.saved(), opening.config(), homeOf(id), lock);
            prepare.accept(change);
            return change;
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private Path homeOf(String id) {
        return project.home("worktrees").resolve(id);
    }

    private boolean isTaken(String id, Config config) {
        String folder = project.specs(project.root(), config, "HEAD").changeFolder(id);
        return new Branch(project.git(), id).exists()
                || project.git().ask("cat-file", "-e", "HEAD:" + folder).isPresent();
    }

    private String onlyUnfinished() {
        List<String> unfinished = ids(state -> !state.position().status().hasEnded());
        if (unfinished.isEmpty()) {
            throw PlumbException.usage(
                    "NO_CHANGES", "No change is under way.", "Start one with 'plumb run \"REQUEST\"'.");
        }
        if (unfinished.size() > 1) {
            throw PlumbException.usage(
                    "AMBIGUOUS_CHANGE",
                    "Several changes are under way.",
                    "Name one of: " + String.join(", ", unfinished) + ".");
        }
        return unfinished.getFirst();
    }

    private List<String> ids(Predicate<ChangeState> wanted) {
        return Branch.all(project.git()).stream()
                .map(Branch.Saved::state)
                .filter(wanted)
                .map(state -> state.change().id())
                .toList();
    }

    private PlumbException unknown(String id) {
        List<String> known = ids(_ -> true);
        return new PlumbException(
                "CHANGE_UNKNOWN",
                "There is no change '" + id + "'.",
                known.isEmpty() ? "Start one with 'plumb run \"REQUEST\"'." : Names.suggest(id, known));
    }
}
