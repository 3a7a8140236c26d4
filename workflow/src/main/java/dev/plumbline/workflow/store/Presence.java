package dev.plumbline.workflow.store;

import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Tells other processes that a run is at work on a change, and lets them ask it to stop. */
public record Presence(Logs logs) {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    /** Longer than another process holds the lock just to look. */
    private static final Duration TIME_TO_ENTER = Duration.ofSeconds(5);

    /** Why the last run ended, and the checkpoint that it left. The record does not tell of a budget or an agent's failure. */
    private record Ending(String checkpoint, List<Diagnostic> reasons) {}

    /** Lasts until it is closed or the process dies. */
    public interface Stay extends AutoCloseable {
        @Override
        void close();
    }

    /** Only the change's lock holder may call this. A request to stop cancels {@code run}. */
    public Stay enter(Cancellation run) {
        Folders.delete(stopFile());
        Folders.delete(endingFile());
        FileLock lock =
                FileLock.acquire(lockFile(), Deadline.after(TIME_TO_ENTER)).orElseThrow();
        var left = new CompletableFuture<Boolean>();
        Thread.ofVirtual().start(() -> {
            while (!Deadline.after(POLL_INTERVAL).completes(left)) {
                if (Files.exists(stopFile())) {
                    run.cancel();
                }
            }
        });
        return () -> {
            left.complete(true);
            lock.close();
        };
    }

    public boolean isRunning() {
        // One look at a time, or two in the daemon would take each other for a run.
        synchronized (Presence.class) {
            if (!Files.exists(logs.folder().resolve("run.lock"))) {
                return false;
            }
            Optional<FileLock> free = FileLock.tryAcquire(lockFile());
            free.ifPresent(FileLock::close);
            return free.isEmpty();
        }
    }

    public void askToStop() {
        AtomicFiles.write(stopFile(), "");
    }

    public void noteEnding(String checkpoint, List<Diagnostic> reasons) {
        Logs.write(endingFile(), new Ending(checkpoint, reasons));
    }

    /** Empty if the change has moved since. */
    public List<Diagnostic> endingAt(String checkpoint) {
        return Logs.read(logs.folder().resolve("ending.json"), Ending.class)
                .filter(ending -> ending.checkpoint().equals(checkpoint))
                .map(Ending::reasons)
                .orElse(List.of());
    }

    private Path lockFile() {
        return logs.file("run.lock");
    }

    private Path stopFile() {
        return logs.file("stop");
    }

    private Path endingFile() {
        return logs.file("ending.json");
    }
}
