package dev.plumbline.specs;

import dev.plumbline.core.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads the files that say where a project's specs are, from the disk or from a commit. */
@FunctionalInterface
public interface SettingsReader {
    /** The text at a path from the project's root. It is present, with any text, for a folder too. */
    Optional<String> read(String path);

    static SettingsReader onDisk(Path root) {
        return path -> Optional.of(root.resolve(path))
                .filter(Files::exists)
                .map(found -> Files.isDirectory(found) ? "" : TextFiles.read(found));
    }
}
