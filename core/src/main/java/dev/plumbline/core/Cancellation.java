package dev.plumbline.core;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A one-way signal that the caller has left or asked to stop. Thread-safe. */
public final class Cancellation {
    private final Set<Runnable> listeners = ConcurrentHashMap.newKeySet();
    private volatile boolean cancelled;

    /** Ends a listener's interest, so that a long-lived signal does not keep it. */
    public interface Registration extends AutoCloseable {
        @Override
        void close();
    }

    public void cancel() {
        cancelled = true;
        listeners.forEach(this::fire);
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** Runs {@code listener} once on cancellation, or now if that has happened. */
    public Registration onCancel(Runnable listener) {
        Runnable distinct = () -> listener.run();
        listeners.add(distinct);
        if (cancelled) {
            fire(distinct);
        }
        return () -> listeners.remove(distinct);
    }

    private void fire(Runnable listener) {
        if (listeners.remove(listener)) {
            listener.run();
        }
    }
}
