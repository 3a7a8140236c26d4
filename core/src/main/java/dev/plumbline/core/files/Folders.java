package dev.plumbline.core.files;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.List;
import java.util.stream.Stream;

/** Makes and removes folders. */
public final class Folders {
    private Folders() {}

    public static Path create(Path folder) {
        return create(folder, new FileAttribute<?>[0]);
    }

    public static Path createOwnerOnly(Path folder) {
        return create(folder, AtomicFiles.permissions("rwx------"));
    }

    private static Path create(Path folder, FileAttribute<?>[] attributes) {
        try {
            return Files.isDirectory(folder) ? folder : Files.createDirectories(folder, attributes);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot make the folder " + folder, e);
        }
    }

    /** What a folder holds, by name; nothing if it is not a folder that can be read. */
    public static List<Path> list(Path folder) {
        String[] names = folder.toFile().list();
        return names == null
                ? List.of()
                : Stream.of(names).sorted().map(folder::resolve).toList();
    }

    /** Removes a file or a whole folder if it exists. Links are removed, never followed. */
    public static void delete(Path path) {
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (Stream<Path> paths = Files.walk(path)) {
            for (Path each : paths.toList().reversed()) {
                Files.deleteIfExists(each);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot remove " + path, e);
        }
    }

    /** Whether it is a folder with nothing in it. */
    public static boolean isEmpty(Path folder) {
        if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + folder, e);
        }
    }

    /** The path from {@code root} to {@code file} with forward slashes, as git and globs spell it. */
    public static String relative(Path root, Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }
}
