package dev.plumbline.browser.recording;

import dev.plumbline.browser.session.Browser;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** The one recording that may be under way, and the file that keeps the last. Thread-safe. */
public final class Recordings {
    public static final Duration LONGEST = Duration.ofMinutes(15);
    static final String BUSY = "RECORDING_BUSY";

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(20);

    /** {@code released} completes once the lock is free. */
    private record Live(Recording recording, CompletableFuture<?> released) {}

    /** What a person is asked to show. */
    public record Brief(String url, String task, Expectation expectation, Duration lifetime) {}

    private volatile @Nullable Live live;

    /** Throws while a recording is unfinished, here or in another process. */
    public void requireNone(Caller caller) {
        if (find(caller).filter(take -> take.state().isOpen()).isPresent()) {
            throw busy();
        }
    }

    /** Replaces the last recording. */
    public synchronized void prepare(Browser browser, String session, Brief brief, Caller caller, Deadline deadline) {
        requireNone(caller);
        browser.shared().guard().approveRecording(brief.url(), brief.task());
        stopLive();
        // Another process holds the lock for a moment when it looks whether anyone does.
        FileLock lock = FileLock.acquire(lockFile(caller), deadline.within(Duration.ofMillis(200)))
                .orElseThrow(Recordings::busy);
        Path file = file(caller);
        var recording = new Recording(
                browser,
                session,
                brief.task(),
                brief.expectation(),
                take -> AtomicFiles.writeOwnerOnly(file, Json.compact(take)));
        live = new Live(recording, recording.ended().whenComplete((_, _) -> lock.close()));
        recording.begin(brief.url(), brief.lifetime(), deadline);
    }

    /** Waits until the person has finished, or the time is up. */
    public Take read(Caller caller, Duration wait) {
        Deadline patience = caller.deadline(wait);
        while (!patience.isExpired()
                && here().map(Recording::state)
                        .orElseGet(() -> require(caller).state())
                        .isOpen()) {
            caller.deadline(LONGEST).pause(BETWEEN_LOOKS);
        }
        return require(caller);
    }

    public Take stop(Caller caller) {
        stopLive();
        Take take = require(caller);
        if (take.state().isOpen()) {
            throw new PlumbException(BUSY, "Another Plumbline process is recording.", "Stop it where it was prepared.");
        }
        return take;
    }

    private void stopLive() {
        Live now = live;
        if (now != null) {
            live = null;
            now.recording().stop();
            now.released().join();
        }
    }

    private Optional<Recording> here() {
        return Optional.ofNullable(live).filter(now -> !now.released().isDone()).map(Live::recording);
    }

    private Take require(Caller caller) {
        return find(caller)
                .orElseThrow(() -> new PlumbException(
                        "RECORDING_NONE",
                        "Nothing has been recorded.",
                        "Begin with 'plumb browser record prepare URL --doing TEXT'."));
    }

    private Optional<Take> find(Caller caller) {
        return here().map(Recording::take).or(() -> stored(caller));
    }

    private static Optional<Take> stored(Caller caller) {
        Path file = file(caller);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        Optional<FileLock> unowned = FileLock.tryAcquire(lockFile(caller));
        try {
            Take take = Json.MAPPER.readValue(TextFiles.read(file), Take.class);
            if (take.version() == Take.VERSION) {
                return Optional.of(
                        unowned.isPresent() && take.state().isOpen() ? take.in(Take.State.INTERRUPTED) : take);
            }
        } catch (JacksonException e) {
            // Its message would quote the file, secrets and all.
        } finally {
            unowned.ifPresent(FileLock::close);
        }
        throw new PlumbException("RECORDING_INVALID", file + " is damaged, or from another version.", "Delete it.");
    }

    private static PlumbException busy() {
        return new PlumbException(
                BUSY, "An earlier recording has not ended.", "End it with 'plumb browser record stop'.");
    }

    private static Path file(Caller caller) {
        return caller.home("browser/recording").resolve("last.json");
    }

    private static Path lockFile(Caller caller) {
        return file(caller).resolveSibling("lock");
    }
}
