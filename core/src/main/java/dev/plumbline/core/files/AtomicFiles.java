package dev.plumbline.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Random;

/** Writes files so that a reader, or a run after a kill, sees the old content or the new and never a part. */
public final class AtomicFiles {
    static final boolean POSIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

    private AtomicFiles() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    /** Makes missing folders, and keeps the permissions of a file that it replaces. */
    public static void write(Path file, byte[] content) {
        replace(file, content, false);
    }

    public static void writeOwnerOnly(Path file, String text) {
        replace(file, text.getBytes(UTF_8), true);
    }

    /** Removes the temporary files that killed writers left. Only for a folder in which nobody is writing. */
    public static void removeLeftovers(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            try (var leftovers = Files.newDirectoryStream(folder, ".plumb-*.tmp")) {
                leftovers.forEach(Folders::delete);
            }
        }
    }

    private static void replace(Path file, byte[] content, boolean ownerOnly) {
        Path temporary = file.resolveSibling(".plumb-" + Long.toHexString(new Random().nextLong()) + ".tmp");
        try {
            Folders.create(requireNonNull(file.toAbsolutePath().getParent()));
            try {
                Files.createFile(temporary, ownerOnly ? permissions("rw-------") : new FileAttribute<?>[0]);
                Files.write(temporary, content);
                if (POSIX && !ownerOnly && Files.exists(file)) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
                }
                Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + file, e);
        }
    }

    static FileAttribute<?>[] permissions(String mode) {
        return POSIX
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }
}
