package dev.plumbline.app.daemon;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.process.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code plumb daemon}: starts the daemon ahead of its use, looks at it and ends it. */
public final class DaemonCommands {
    private static final String STATUS = "daemon status";
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

    /** Like any command that the daemon serves, it makes the launcher start one. */
    @Verb(name = "daemon start", summary = "Start the daemon now, so that the next command is quick", daemon = true)
    record Start() {}

    @Verb(name = STATUS, summary = "Say whether the daemon runs", daemon = true)
    record Status() {}

    @Verb(name = "daemon stop", summary = "End the daemon and its browsers")
    record Stop() {}

    record State(boolean running, @Nullable Long pid) implements Reply {
        @Override
        public String text() {
            return running ? "The daemon runs as process " + pid + "." : "No daemon is running.";
        }
    }

    record Stopped(boolean stopped) implements Reply {
        @Override
        public String text() {
            return stopped ? "The daemon has stopped." : "No daemon was running.";
        }
    }

    private DaemonCommands() {}

    public static List<Command<?>> all() {
        return List.of(
                Command.of(Start.class, (_, caller) -> status(caller)),
                Command.of(Status.class, (_, caller) -> status(caller)),
                Command.of(Stop.class, (_, caller) -> stop(caller)));
    }

    /**
     * A shell pattern a line, matching at least every command line (as {@code :word:word:}) that is worth a new daemon. With them the launcher
     * starts one JVM for a first command, and not a second one just to ask.
     */
    public static String startPatterns(CommandTable table) {
        return table.commands().stream()
                .map(Command::verb)
                .filter(verb -> verb.daemon() && !verb.name().equals(STATUS))
                .map(verb -> ":" + verb.name().replace(" ", "*:") + ":*\n")
                // Only options can stand before a command's first word.
                .map(pattern -> pattern + ":-*" + pattern)
                .collect(joining());
    }

    private static State status(Caller caller) {
        Optional<ProcessHandle> daemon = System.getProperty(Daemon.FOLDER_PROPERTY) != null
                ? Optional.of(ProcessHandle.current())
                : find(caller);
        return new State(daemon.isPresent(), daemon.map(ProcessHandle::pid).orElse(null));
    }

    /** By signal from the caller's own process, so that it also works on a daemon that no longer answers. */
    private static Stopped stop(Caller caller) {
        Optional<ProcessHandle> found = find(caller);
        found.ifPresent(daemon -> {
            daemon.destroy();
            Deadline grace = caller.deadline(TIME_TO_STOP);
            while (!grace.isExpired() && folderOf(daemon).isPresent()) {
                Deadline.unlimited(caller.cancellation()).pause(Duration.ofMillis(5));
            }
            Child.end(daemon);
        });
        return new Stopped(found.isPresent());
    }

    private static Optional<ProcessHandle> find(Caller caller) {
        Path folder = caller.home("daemon");
        return Address.publishedPid(folder)
                .flatMap(ProcessHandle::of)
                .filter(process ->
                        folderOf(process).filter(its -> isSame(its, folder)).isPresent());
    }

    /** Empty for a process that is no daemon, or has ended. */
    private static Optional<Path> folderOf(ProcessHandle process) {
        String prefix = "-D" + Daemon.FOLDER_PROPERTY + "=";
        return process.info().arguments().stream()
                .flatMap(Arrays::stream)
                .filter(argument -> argument.startsWith(prefix))
                .map(argument -> Path.of(argument.substring(prefix.length())))
                .findFirst();
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }
}
