package dev.plumbline.core.process;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The user's own git, so that their hooks, signing and credentials work. */
public record Git(Caller caller) {
    private static final Duration LIMIT = Duration.ofMinutes(30);

    /** The repository that holds the caller's directory, with git run from its top folder. */
    public static Git ofRepository(Caller caller) {
        Program.Output top = new Git(caller).attempt("", List.of("rev-parse", "--show-toplevel"));
        if (!top.succeeded()) {
            throw new PlumbException(
                    "NOT_A_REPOSITORY",
                    caller.directory() + " is not in a git checkout. Git says: "
                            + top.stderr().strip(),
                    "Go to your project, or run 'git init' and commit your files.");
        }
        return new Git(caller.in(Path.of(withoutLineEnd(top.stdout()))));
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

    /** The fields of a command that was given {@code -z}. */
    public List<String> fields(String... arguments) {
        String output = feed("", List.of(arguments));
        return output.isEmpty() ? List.of() : List.of(output.split("\0"));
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
