package dev.plumbline.core.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Paths as the file system sees them. */
public final class RealPaths {
    private RealPaths() {}

    /** With the links resolved in as much of it as exists. */
    public static Path of(Path path) {
        try {
            return path.toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot resolve " + path, e);
        }
    }

    /** Whether it lies in one of the folders, wherever its links lead. */
    public static boolean isInside(Path path, List<Path> folders) {
        return folders.stream().map(RealPaths::of).anyMatch(of(path)::startsWith);
    }
}
