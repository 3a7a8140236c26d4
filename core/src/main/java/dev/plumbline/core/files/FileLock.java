package dev.plumbline.core.files;

import dev.plumbline.core.Deadline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** An exclusive lock that the operating system releases when its holder dies, so it is never stale. */
public final class FileLock implements AutoCloseable {
    /** Closing any channel of a file drops the whole process's lock on it, so a second taker here must not open one. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FileLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Empty if another holder has it. The file's folder must exist, and the file is left in place afterwards. */
    public static Optional<FileLock> tryAcquire(Path file) {
        Path key = realName(file);
        if (!HELD_HERE.add(key)) {
            return Optional.empty();
        }
        try {
            var lock = new FileLock(key, FileChannel.open(key, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            if (lock.channel.tryLock() != null) {
                return Optional.of(lock);
            }
            lock.close();
            return Optional.empty();
        } catch (IOException e) {
            HELD_HERE.remove(key);
            throw new UncheckedIOException("Cannot lock " + file, e);
        }
    }

    /** Like {@link #tryAcquire}, but waits for the holder until the deadline. */
    public static Optional<FileLock> acquire(Path file, Deadline deadline) {
        Optional<FileLock> lock = tryAcquire(file);
        while (lock.isEmpty() && !deadline.isExpired()) {
            Deadline.unlimited(deadline.cancellation()).pause(Duration.ofMillis(10));
            lock = tryAcquire(file);
        }
        return lock;
    }

    private static Path realName(Path file) {
        try {
            return file.toAbsolutePath().resolveSibling(".").toRealPath().resolve(file.getFileName());
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot lock " + file, e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            HELD_HERE.remove(file);
        }
    }
}
