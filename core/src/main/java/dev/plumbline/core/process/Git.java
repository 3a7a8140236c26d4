package dev.plumbline.core.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The user's own git, so that their hooks, signing and credentials work. */
public record Git(Caller caller) {
    private static final Duration LIMIT = Duration.ofMinutes(30);

    /** The repository that holds the caller's directory, with git run from its top folder. */
    public static Git ofRepository(Caller caller) {
        return new Git(caller.in(locate(caller, "--show-toplevel").getFirst()));
    }

    /** The absolute folders that these options of {@code git rev-parse} name. */
    public static List<Path> locate(Caller caller, String... options) {
        Program.Output top = new Git(caller)
                .attempt(
                        "",
                        Stream.concat(Stream.of("rev-parse", "--path-format=absolute"), Stream.of(options))
                                .toList());
        if (!top.succeeded()) {
            throw new PlumbException(
                    "NOT_A_REPOSITORY",
                    caller.directory() + " is not in a git checkout. Git says: "
                            + top.stderr().strip(),
                    "Go to your project, or run 'git init' and commit your files.");
        }
        return top.stdout().lines().map(Path::of).toList();
    }

    public Path directory() {
        return caller.directory();
    }

    /** Its output, without the last line end. */
    public String run(String... arguments) {
        return withoutLineEnd(feed("", List.of(arguments)));
    }

    /** Like {@link #run}, for questions that git answers "no" to by failing. */
    public Optional<String> ask(String... arguments) {
        Program.Output output = attempt("", List.of(arguments));
        return output.succeeded() ? Optional.of(withoutLineEnd(output.stdout())) : Optional.empty();
    }

    /** A commit is its own ancestor. */
    public boolean isAncestor(String earlier, String later) {
        return ask("merge-base", "--is-ancestor", earlier, later).isPresent();
    }

    /** The fields of a command that was given {@code -z}. */
    public List<String> fields(String... arguments) {
        String output = feed("", List.of(arguments));
        return output.isEmpty() ? List.of() : List.of(output.split("\0"));
    }

    /** Many files with one process, by names such as {@code COMMIT:PATH}. Those that do not exist are left out. */
    public Map<String, String> blobs(List<String> names) {
        if (names.isEmpty()) {
            return Map.of();
        }
        var output = new ByteArrayOutputStream();
        try (Child git = Program.of(caller, "git", "cat-file", "--buffer", "--batch=%(objectsize)")
                .start(String.join("\n", names) + "\n", output, new Capture())) {
            if (git.await(caller.deadline(LIMIT)) != 0) {
                throw new PlumbException("GIT_FAILED", "git cat-file failed.", "Check the repository with 'git fsck'.");
            }
        }
        // Sizes count bytes, so each character here stands for one.
        String bytes = output.toString(ISO_8859_1);
        Map<String, String> blobs = new HashMap<>();
        int next = 0;
        for (String name : names) {
            String header = bytes.substring(next, bytes.indexOf('\n', next));
            next += header.length() + 1;
            if (!header.endsWith(" missing")) {
                int size = Integer.parseInt(header);
                blobs.put(name, new String(bytes.substring(next, next + size).getBytes(ISO_8859_1), UTF_8));
                next += size + 1;
            }
        }
        return blobs;
    }

    /** Its exact output, given {@code input} on stdin. */
    public String feed(String input, List<String> arguments) {
        Program.Output output = attempt(input, arguments);
        if (!output.succeeded()) {
            throw new PlumbException(
                    "GIT_FAILED",
                    "git " + arguments.getFirst() + " failed: " + Capture.tail(output.stdout() + output.stderr()),
                    "Correct what git reports, then run the command again.");
        }
        return output.stdout();
    }

    public Program.Output attempt(String input, List<String> arguments) {
        List<String> argv = Stream.concat(Stream.of("git"), arguments.stream()).toList();
        return new Program(argv, caller)
                .run(
                        input,
                        caller.deadline(LIMIT)
                                .waitingBecause("git " + arguments.getFirst() + " did not end", "Run it by hand."));
    }

    private static String withoutLineEnd(String text) {
        return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
    }
}
