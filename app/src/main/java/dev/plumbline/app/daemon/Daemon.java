package dev.plumbline.app.daemon;

import dev.plumbline.browser.BrowserCommands;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The one warm process of a {@code PLUMB_HOME}, from taking its lock to closing its browsers. */
public final class Daemon {
    /** Set to the daemon's folder on its command line, which also proves which process is the daemon. */
    public static final String FOLDER_PROPERTY = "plumb.daemon";

    private static final Duration IDLE_LIMIT = Duration.ofSeconds(Long.getLong("plumb.idleSeconds", 30 * 60));
    private static final Duration TICK = Duration.ofSeconds(2);
    private static final long HEAP_GROWTH = 12 << 20;
    private static final Duration TIME_TO_TAKE_OVER = Duration.ofSeconds(15);

    private Daemon() {}

    /** Returns when the daemon should exit, or at once if another one serves the folder. */
    public static void run(Path folder, Build build, Service service) throws IOException {
        Optional<FileLock> lock = takeOver(folder);
        if (lock.isEmpty()) {
            return;
        }
        Path addressFile = Address.file(folder);
        Folders.delete(addressFile);
        var ended = new CompletableFuture<Boolean>();
        var lifetime = new Lifetime(service::isIdle, () -> {
            Folders.delete(addressFile);
            ended.complete(true);
        });
        var sources = new SourceWatch(build);
        var server = new Server(service.table(), lifetime, sources);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try (var _ = lock.get();
                    service;
                    server) {
                lifetime.endNow();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
        server.start().publish(folder);
        // The launcher waits for the end of this stream.
        System.out.close();
        Caller owner = Caller.silent(
                folder, Map.of("PLUMB_HOME", folder.resolveSibling("").toString()));
        Thread.startVirtualThread(() -> BrowserCommands.recover(owner));
        Rehearsal.run(service.table(), sources, build);
        keepHouse(lifetime, ended, addressFile);
    }

    /** A holder without an address is just starting or just leaving, so it is waited for. */
    private static Optional<FileLock> takeOver(Path folder) {
        Deadline deadline = Deadline.after(TIME_TO_TAKE_OVER);
        while (true) {
            Optional<FileLock> lock = FileLock.tryAcquire(folder.resolve("lock"));
            if (lock.isPresent() || Files.exists(Address.file(folder))) {
                return lock;
            }
            deadline.pause(Duration.ofMillis(10));
        }
    }

    private static void keepHouse(Lifetime lifetime, CompletableFuture<Boolean> ended, Path addressFile) {
        boolean compacted = false;
        long compactedHeap = Runtime.getRuntime().totalMemory();
        while (!Deadline.after(TICK).completes(ended)) {
            Duration unused = lifetime.unusedFor();
            if (!Files.exists(addressFile)) {
                // Its home was deleted, so no client can find it again.
                return;
            }
            if (unused.compareTo(IDLE_LIMIT) >= 0) {
                lifetime.endIfIdle();
            }
            boolean resting = unused.compareTo(TICK) >= 0;
            // The collector would sooner grow the heap than sweep what a busy browser's logs have dropped.
            boolean grown = Runtime.getRuntime().totalMemory() > compactedHeap + HEAP_GROWTH;
            if (grown || (resting && !compacted)) {
                // Only a full collection gives back the memory that a large page or screenshot took.
                System.gc();
                compactedHeap = Runtime.getRuntime().totalMemory();
            }
            compacted = resting;
        }
    }
}
