package dev.plumbline.browser.session;

import dev.plumbline.core.Deadline;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Gives each comer a turn, in order of arrival. Thread-safe. */
final class Line {
    /** {@code previous} completes when everyone ahead has left. */
    private record Place(CompletableFuture<?> previous, CompletableFuture<Boolean> left) {}

    private CompletableFuture<?> last;
    private int length;
    private long lastUse = System.nanoTime();

    Line(CompletableFuture<?> opening) {
        last = opening;
    }

    <T> T inTurn(Deadline deadline, Supplier<T> work) {
        Place place = join();
        try {
            deadline.await(place.previous());
            deadline.check();
            return work.get();
        } finally {
            leave(place);
        }
    }

    /** Takes a turn only if nobody has had or wanted one for that long. */
    void ifUnusedFor(Duration time, Runnable work) {
        Place place;
        synchronized (this) {
            if (unusedFor().compareTo(time) < 0) {
                return;
            }
            place = join();
        }
        try {
            work.run();
        } finally {
            leave(place);
        }
    }

    /** The one whose turn it is, and those who wait. */
    synchronized int length() {
        return length;
    }

    synchronized Duration unusedFor() {
        return length > 0 ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - lastUse);
    }

    /** Completes when all who are in line now have left. */
    synchronized CompletableFuture<?> emptied() {
        return last;
    }

    private synchronized Place join() {
        var place = new Place(last, new CompletableFuture<>());
        last = place.left();
        length++;
        return place;
    }

    private void leave(Place place) {
        synchronized (this) {
            length--;
            lastUse = System.nanoTime();
        }
        // One who leaves early must not let the next overtake the one whose turn it is.
        var _ = place.previous().thenRun(() -> place.left().complete(true));
    }
}
