package dev.plumbline.agents;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Paths as agents see them. */
final class RealPaths {
    private RealPaths() {}

    /** With the links resolved in as much of it as exists. */
    static Path of(Path path) {
        try {
            return path.toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot resolve " + path, e);
        }
    }
}
