package dev.plumbline.agents;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Child;
import dev.plumbline.core.process.Program;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One run of an agent's program under a watchdog, with its stdin open for a dialogue. The thread that runs it only
 * watches; every other method may be called from any thread.
 */
final class AgentProcess {
    private static final Duration WATCH_INTERVAL = Duration.ofMillis(100);
    private static final Duration TIME_TO_LEAVE = Duration.ofSeconds(3);

    /**
     * @param exitCode null if it had to be killed
     * @param stopped why Plumbline stopped it, if it did
     */
    record Ending(
            @Nullable Integer exitCode,
            String stdout,
            String stderr,
            @Nullable AgentFailure stopped) {
        boolean succeeded() {
            return exitCode != null && exitCode == 0;
        }
    }

    private final Program program;
    private final Duration idleLimit;
    private final BlockingQueue<Optional<String>> input = new LinkedBlockingQueue<>();
    private final AtomicReference<@Nullable AgentFailure> stopped = new AtomicReference<>();
    private final Capture stderr = new Capture();
    private volatile long lastHeard = System.nanoTime();
    private volatile boolean dismissed;

    /** An {@code idleLimit} of zero allows any silence. */
    AgentProcess(Program program, Duration idleLimit) {
        this.program = program;
        this.idleLimit = idleLimit;
    }

    void send(String text) {
        input.add(Optional.of(text));
    }

    void sendJson(Map<String, ?> message) {
        send(Json.compact(message) + "\n");
    }

    void endInput() {
        input.add(Optional.empty());
    }

    /** Its work is done: it has a moment to exit by itself. */
    void dismiss() {
        endInput();
        dismissed = true;
    }

    void stop(AgentFailure reason) {
        stopped.compareAndSet(null, reason);
    }

    /**
     * Runs it to its end.
     *
     * @param events hears each line of JSON on stdout
     * @param interrupt asks the agent to stop, which lets it tell what it has spent; null if it cannot be asked
     */
    Ending run(Consumer<JsonNode> events, @Nullable Runnable interrupt, Deadline deadline) {
        var stdout = new Capture();
        Optional<Integer> exitCode;
        try (var lines = JsonLines.reading(events);
                Child child = program.start(parts(), heard(stdout, lines), heard(stderr))) {
            exitCode = watch(child, deadline);
            if (exitCode.isEmpty() && (dismissed || interrupt != null)) {
                // Its stdin stays open: OpenCode would exit at its end without having answered.
                if (!dismissed && interrupt != null) {
                    interrupt.run();
                }
                exitCode = child.awaitInTime(
                        Deadline.unlimited(deadline.cancellation()).within(TIME_TO_LEAVE));
            }
        } finally {
            endInput();
        }
        return new Ending(exitCode.orElse(null), stdout.text(), stderr.text(), stopped.get());
    }

    private Optional<Integer> watch(Child child, Deadline deadline) {
        while (true) {
            Optional<Integer> exitCode = child.awaitInTime(deadline.within(WATCH_INTERVAL));
            if (exitCode.isPresent() || dismissed || stopped.get() != null) {
                return exitCode;
            }
            if (deadline.isExpired()) {
                stop(Failures.overdue(deadline.elapsed()));
            } else if (!idleLimit.isZero() && System.nanoTime() - lastHeard > idleLimit.toNanos()) {
                stop(Failures.silent(idleLimit));
            }
        }
    }

    private Stream<String> parts() {
        return Stream.generate(this::nextPart).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    private Optional<String> nextPart() {
        try {
            return input.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    private OutputStream heard(OutputStream... sinks) {
        return new OutputStream() {
            @Override
            public void write(int next) throws IOException {
                write(new byte[] {(byte) next}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                lastHeard = System.nanoTime();
                for (OutputStream sink : sinks) {
                    sink.write(bytes, offset, length);
                }
            }
        };
    }
}
