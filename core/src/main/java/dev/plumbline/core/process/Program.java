package dev.plumbline.core.process;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A child process to start, in the caller's directory and with exactly the caller's environment. */
public record Program(List<String> argv, Caller caller) {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    /** What a finished program left. */
    public record Output(int exitCode, String stdout, String stderr) {
        public boolean succeeded() {
            return exitCode == 0;
        }
    }

    public static Program of(Caller caller, String... argv) {
        return new Program(List.of(argv), caller);
    }

    /** A command line from the user's config. Never build one from an agent's or a page's text. */
    public static Program shell(Caller caller, String commandLine) {
        return WINDOWS ? of(caller, "cmd", "/c", commandLine) : of(caller, "/bin/sh", "-c", commandLine);
    }

    /** Like {@link #shell}, but the shell outlives the jobs that it starts with {@code &}, so that they can be ended. */
    public static Program shellAwaitingJobs(Caller caller, String commandLine) {
        return shell(caller, WINDOWS ? commandLine : commandLine + "\nwait");
    }

    /** Looks a name up on the caller's PATH, or a path in the caller's directory. */
    public static Optional<Path> find(Caller caller, String name) {
        Stream<Path> folders = name.contains("/") || name.contains(File.separator)
                ? Stream.of(caller.directory())
                : Arrays.stream(caller.variable("PATH").orElse("").split(File.pathSeparator))
                        .filter(folder -> !folder.isEmpty())
                        .map(caller.directory()::resolve);
        List<String> endings = WINDOWS ? List.of(".exe", ".cmd", "") : List.of("");
        return folders.flatMap(folder -> endings.stream().map(ending -> folder.resolve(name + ending)))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    public Output run(Deadline deadline) {
        return run("", deadline);
    }

    /** Runs to the end. If the deadline ends first, so do the program and its children. */
    public Output run(String input, Deadline deadline) {
        var stdout = new Capture();
        var stderr = new Capture();
        try (Child child = start(input, stdout, stderr)) {
            int exitCode = child.await(deadline);
            if (stdout.isCut()) {
                throw new PlumbException(
                        "OUTPUT_TOO_LARGE",
                        "'" + argv.getFirst() + "' printed more than " + (Capture.MAX_BYTES >> 20) + " MB.",
                        "Make it print less.");
            }
            return new Output(exitCode, stdout.text(), stderr.text());
        }
    }

    /** Starts it with {@code input} as its whole stdin, copying its output to the two sinks, which may be one. */
    public Child start(String input, OutputStream stdout, OutputStream stderr) {
        return start(Stream.of(input), stdout, stderr);
    }

    /** For a dialogue: each part of {@code input} is sent as it comes, and stdin closes at the stream's end. */
    public Child start(Stream<String> input, OutputStream stdout, OutputStream stderr) {
        return new Child(launch(builder().redirectErrorStream(stdout.equals(stderr))), input, stdout, stderr);
    }

    /** For the few programs that need their streams arranged by hand; start it with {@link #launch}. */
    public ProcessBuilder builder() {
        List<String> resolved = new ArrayList<>(argv);
        resolved.set(0, find(caller, argv.getFirst()).orElseThrow(this::missing).toString());
        var builder = new ProcessBuilder(resolved).directory(caller.directory().toFile());
        // Inherited entries keep their exact bytes, so only the differences are applied.
        Map<String, String> variables = builder.environment();
        variables.keySet().removeIf(name -> !caller.environment().containsKey(name));
        caller.environment().forEach((name, value) -> {
            if (!value.equals(System.getenv(name))) {
                variables.put(name, value);
            }
        });
        return builder;
    }

    public static Process launch(ProcessBuilder builder) {
        try {
            return builder.start();
        } catch (IOException e) {
            throw new PlumbException("PROGRAM_FAILED", String.valueOf(e.getMessage()), "Check that it runs by hand.");
        }
    }

    private PlumbException missing() {
        return new PlumbException(
                "PROGRAM_MISSING",
                "'" + argv.getFirst() + "' was not found.",
                "Install it, or add its folder to PATH.");
    }
}
