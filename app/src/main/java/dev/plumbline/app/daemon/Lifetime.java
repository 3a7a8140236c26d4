package dev.plumbline.app.daemon;

import dev.plumbline.core.Cancellation;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Decides when a daemon ends, so that it never does under a command or with a browser open. Thread-safe. */
final class Lifetime {
    private final BooleanSupplier holdsNothing;
    private final Runnable onEnd;
    private final Set<Cancellation> running = new HashSet<>();
    private long lastUse = System.nanoTime();
    private boolean ended;

    Lifetime(BooleanSupplier holdsNothing, Runnable onEnd) {
        this.holdsNothing = holdsNothing;
        this.onEnd = onEnd;
    }

    /** Whether the command may run; if so, {@link #leave} must follow. */
    synchronized boolean enter(Cancellation command) {
        return !ended && running.add(command);
    }

    synchronized void leave(Cancellation command) {
        running.remove(command);
        lastUse = System.nanoTime();
    }

    synchronized Duration unusedFor() {
        return running.isEmpty() ? Duration.ofNanos(System.nanoTime() - lastUse) : Duration.ZERO;
    }

    /** Whether it has ended. */
    synchronized boolean endIfIdle() {
        if (running.isEmpty() && holdsNothing.getAsBoolean()) {
            end();
        }
        return ended;
    }

    void endNow() {
        end().forEach(Cancellation::cancel);
    }

    /** Gives the commands that still run. */
    private synchronized List<Cancellation> end() {
        if (!ended) {
            ended = true;
            onEnd.run();
        }
        return List.copyOf(running);
    }
}
