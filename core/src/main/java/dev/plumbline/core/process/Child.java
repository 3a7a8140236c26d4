package dev.plumbline.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Deadline;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A running program. Closing it ends the program and its descendants, if they still run. */
public final class Child implements AutoCloseable {
    private static final Duration TIME_TO_QUIT = Duration.ofSeconds(3);

    /** A process that the child left behind can hold its pipes open for ever. */
    private static final Duration TIME_TO_DRAIN = Duration.ofSeconds(2);

    private final Process process;
    private final CompletableFuture<?> drained;

    /** Not {@code onExit}, which needs a free thread of the common pool, and so hangs inside a parallel stream. */
    private final CompletableFuture<?> exited;

    Child(Process process, Stream<String> input, OutputStream stdout, OutputStream stderr) {
        this.process = process;
        var _ = pump(() -> {
            try (OutputStream stdin = process.getOutputStream()) {
                for (var parts = input.iterator(); parts.hasNext(); ) {
                    stdin.write(parts.next().getBytes(UTF_8));
                    stdin.flush();
                }
            }
        });
        exited = pump(process::waitFor);
        drained = CompletableFuture.allOf(
                pump(() -> process.getInputStream().transferTo(stdout)),
                pump(() -> process.getErrorStream().transferTo(stderr)));
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** The exit code, once the output has arrived too. */
    public int await(Deadline deadline) {
        deadline.await(exited);
        // Ctrl+C reaches the child too, and its death by that signal is no result.
        if (process.exitValue() > 128) {
            Deadline.unlimited(deadline.cancellation()).pause(Duration.ofMillis(200));
        }
        Deadline.after(TIME_TO_DRAIN).completes(drained);
        return process.exitValue();
    }

    /** Like {@link #await}, but empty if the time ran out. */
    public Optional<Integer> awaitInTime(Deadline deadline) {
        return deadline.completes(exited) ? Optional.of(await(deadline)) : Optional.empty();
    }

    @Override
    public void close() {
        end(process.toHandle());
    }

    /** Asks a process that we started, and its descendants, to quit; then kills those that have not. */
    public static void end(ProcessHandle root) {
        if (!root.isAlive()) {
            return;
        }
        List<ProcessHandle> family =
                Stream.concat(Stream.of(root), root.descendants()).toList();
        family.forEach(ProcessHandle::destroy);
        Deadline grace = Deadline.after(TIME_TO_QUIT);
        // Polled, because the JDK notices the exit of a grandchild only after 300 ms. A zombie has no command.
        while (!grace.isExpired()
                && family.stream()
                        .anyMatch(
                                each -> each.isAlive() && each.info().command().isPresent())) {
            LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
        }
        family.forEach(ProcessHandle::destroyForcibly);
    }

    private interface Transfer {
        void run() throws IOException, InterruptedException;
    }

    private static CompletableFuture<Boolean> pump(Transfer transfer) {
        var done = new CompletableFuture<Boolean>();
        Thread.ofPlatform().daemon().name("child-stream").start(() -> {
            try {
                transfer.run();
            } catch (IOException | InterruptedException e) {
                // The child closed its end; its exit code tells the rest.
            } finally {
                done.complete(true);
            }
        });
        return done;
    }
}
