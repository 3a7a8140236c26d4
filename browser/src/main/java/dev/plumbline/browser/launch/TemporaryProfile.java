package dev.plumbline.browser.launch;

import dev.plumbline.core.Caller;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.Folders;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A browser's throw-away folder. Its owner holds a lock for as long as it lives, so a folder whose lock is free was
 * left by a kill. The lock files are numbered and stay, because removing one would race with its next taker.
 */
record TemporaryProfile(Path folder, Path slot, FileLock lock) implements Profile {
    /** Also removes the profiles that no living process owns. */
    static TemporaryProfile create(Caller caller) {
        Path parent = caller.home("browser/temporary");
        TemporaryProfile taken = null;
        for (int number = 0; taken == null || Files.exists(parent.resolve(number + ".lock")); number++) {
            FileLock lock =
                    FileLock.tryAcquire(parent.resolve(number + ".lock")).orElse(null);
            if (lock == null) {
                continue;
            }
            Path slot = parent.resolve(String.valueOf(number));
            sweep(slot);
            if (taken == null) {
                // A new name, since the browser of a killed owner may still be writing under the old one.
                Path folder = slot.resolve(Long.toHexString(System.nanoTime()));
                taken = new TemporaryProfile(Folders.createOwnerOnly(folder), slot, lock);
            } else {
                lock.close();
            }
        }
        return taken;
    }

    @Override
    public void close() {
        sweep(slot);
        lock.close();
    }

    private static void sweep(Path slot) {
        try {
            Folders.delete(slot);
        } catch (UncheckedIOException e) {
            // A dying browser process still writes there. The next launch sweeps again.
        }
    }
}
