package dev.plumbline.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.app.daemon.Service;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.ExitStatus;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Runs one command in the caller's own process, with the caller's rights, streams and signals. */
final class OwnProcess {
    /** The launcher moves aside the variables that would disturb this JVM, and sets LC_ALL to a UTF-8 locale. */
    private static final String SAVED = "_PLUMB_SAVED_";

    /** Longer than a child is given to quit, so that one which ignores the request is still killed. */
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(8);

    private OwnProcess() {}

    static int run(List<String> words, Service service) {
        var console = new Console(
                System.in, open(FileDescriptor.out), open(FileDescriptor.err), Boolean.getBoolean("plumb.terminal"));
        var caller = new Caller(Path.of("").toAbsolutePath(), originalEnvironment(), console, new Cancellation());
        var ended = new CompletableFuture<Boolean>();
        // Ctrl+C and SIGTERM run this hook; the JVM then exits with 128 plus the signal's number.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!ended.isDone()) {
                Thread.ofPlatform().daemon().start(caller.cancellation()::cancel);
                Deadline.after(TIME_TO_STOP).completes(ended);
            }
        }));
        try (service) {
            int status = service.table().execute(Version.expandFlag(words), caller);
            return status == 0 && console.out().checkError() ? ExitStatus.FAILED.code() : status;
        } finally {
            ended.complete(true);
        }
    }

    private static PrintStream open(FileDescriptor stream) {
        return new PrintStream(new FileOutputStream(stream), true, UTF_8);
    }

    private static Map<String, String> originalEnvironment() {
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables.remove("LC_ALL");
        System.getenv().forEach((name, value) -> {
            if (name.startsWith(SAVED)) {
                variables.remove(name);
                variables.put(name.substring(SAVED.length()), value);
            }
        });
        return Map.copyOf(variables);
    }
}
