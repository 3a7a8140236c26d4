package dev.plumbline.browser.journal;

import dev.plumbline.core.Deadline;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** The work that a tab has under way, so that a command can wait for just the part that it caused. Thread-safe. */
public final class Activity {
    /** Work is {@code essential} if the tab is of no use until it ends, as with its own document. */
    public record Work(long number, String description, boolean essential) {}

    private final Map<String, Work> running = new LinkedHashMap<>();
    private CompletableFuture<Boolean> changed = new CompletableFuture<>();
    private long count;
    private boolean suspended;

    /** A position that moves whenever work begins. */
    public synchronized long mark() {
        return count;
    }

    public synchronized void begin(String key, String description, boolean essential) {
        running.put(key, new Work(count++, description, essential));
        signal();
    }

    /** The work goes on, but the tab can be used. */
    public synchronized void relax(String key) {
        running.computeIfPresent(key, (_, work) -> new Work(work.number(), work.description(), false));
        signal();
    }

    public synchronized void end(String key) {
        if (running.remove(key) != null) {
            signal();
        }
    }

    public synchronized void endAll() {
        running.clear();
        signal();
    }

    /** No work can end while a dialog is open, so none counts. Afterwards an unfinished document is new work. */
    public synchronized void suspend(boolean now) {
        if (suspended && !now) {
            running.replaceAll((_, work) -> work.essential() ? new Work(count++, work.description(), true) : work);
        }
        suspended = now;
        signal();
    }

    /** Counts all that is under way as new work. */
    public synchronized void renew() {
        running.replaceAll((_, work) -> new Work(count++, work.description(), work.essential()));
    }

    public synchronized List<Work> runningSince(long mark) {
        return running.values().stream()
                .filter(work -> !suspended && work.number() >= mark)
                .toList();
    }

    /** Whether the work of this key, such as a frame's navigation, began after the mark and is still under way. */
    public synchronized boolean runsSince(long mark, String key) {
        Work work = running.get(key);
        return work != null && work.number() >= mark;
    }

    /** Waits until the condition holds, looking again at every change, and says whether it did in time. */
    public boolean await(BooleanSupplier condition, Deadline deadline) {
        while (true) {
            CompletableFuture<Boolean> next = nextChange();
            if (condition.getAsBoolean()) {
                return true;
            }
            if (deadline.isExpired() || !deadline.completes(next)) {
                return false;
            }
        }
    }

    private synchronized CompletableFuture<Boolean> nextChange() {
        return changed;
    }

    private void signal() {
        changed.complete(true);
        changed = new CompletableFuture<>();
    }
}
