package dev.plumbline.browser.install;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Unpacks a browser's zip file with its programs and links, of which the JDK's own reader knows nothing. */
final class Archive {
    private static final long LARGEST_CONTENT = 4L << 30;
    private static final int OWNER_MAY_RUN = 0b001_000_000;

    private Archive() {}

    static void unpack(Path file, Path folder) {
        try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
            Path root = Folders.create(folder).toRealPath();
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            if (entries.stream().mapToLong(ZipArchiveEntry::getSize).sum() > LARGEST_CONTENT) {
                throw new IOException("it holds more than " + (LARGEST_CONTENT >> 30) + " GB");
            }
            for (ZipArchiveEntry entry : entries) {
                extract(zip, entry, root);
            }
        } catch (IOException | InvalidPathException e) {
            throw new PlumbException(
                    Shelf.FAILED,
                    "The download cannot be unpacked: " + e.getMessage() + ".",
                    "Check the free disk space and the mirror, and run the command again.");
        }
    }

    private static void extract(ZipFile zip, ZipArchiveEntry entry, Path root) throws IOException {
        Path target = root.resolve(entry.getName()).normalize();
        String link = entry.isUnixSymlink() ? zip.getUnixSymlink(entry) : "";
        // Links may only lead downwards, so that no chain of them can lead out either.
        if (!target.startsWith(root)
                || link.startsWith("/")
                || List.of(link.split("/")).contains("..")) {
            throw new IOException(entry.getName() + " leads out of its folder");
        }
        if (entry.isDirectory()) {
            Folders.create(target);
            return;
        }
        Folders.create(requireNonNull(target.getParent()));
        if (entry.isUnixSymlink()) {
            Files.createSymbolicLink(target, Path.of(link));
            return;
        }
        try (var content = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            Files.copy(content, target);
            if (content.getChecksum().getValue() != entry.getCrc()) {
                throw new IOException(entry.getName() + " is damaged");
            }
        }
        if ((entry.getUnixMode() & OWNER_MAY_RUN) != 0) {
            Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
    }
}
