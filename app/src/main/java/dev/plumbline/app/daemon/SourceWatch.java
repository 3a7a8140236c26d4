package dev.plumbline.app.daemon;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Knows whether a build is older than its sources, and reads the disk only after something there has changed. */
final class SourceWatch {
    private final Build build;
    private final List<Path> sources;
    private final WatchService watcher = FileSystems.getDefault().newWatchService();
    private boolean mustScan = true;

    SourceWatch(Build build) throws IOException {
        this.build = build;
        sources = build.sources();
    }

    /** Whether {@code launcher} would run other code than this build's. */
    synchronized boolean isOutdatedFor(Path launcher) {
        for (WatchKey key = watcher.poll(); key != null; key = watcher.poll()) {
            key.pollEvents();
            key.reset();
            mustScan = true;
        }
        try {
            mustScan = mustScan && hasNewerSource();
            return mustScan || !Files.isSameFile(launcher, build.launcher());
        } catch (IOException | UncheckedIOException e) {
            // A part of the build or of its sources is gone.
            return true;
        }
    }

    private boolean hasNewerSource() throws IOException {
        watch(build.folder());
        Instant built = Files.getLastModifiedTime(build.stamp()).toInstant();
        for (Path source : sources) {
            watch(requireNonNull(source.getParent()));
            try (Stream<Path> paths = Files.walk(source)) {
                for (Path path : paths.toList()) {
                    if (Files.isDirectory(path)) {
                        watch(path);
                    }
                    Instant changed = Files.getLastModifiedTime(path, LinkOption.NOFOLLOW_LINKS)
                            .toInstant();
                    // No build could catch up with a date in the future.
                    if (changed.isAfter(built) && !changed.isAfter(Instant.now())) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private void watch(Path folder) throws IOException {
        folder.register(watcher, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
    }
}
