package dev.plumbline.workflow.knowledge;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads the Markdown files of a folder, and parses again only those that changed. It never fails: a file that cannot
 * be read is a note with an error. Thread-safe.
 */
final class NoteReader<T> {
    static final int MAX_DEPTH = 16;
    private static final int MAX_BYTES = 1 << 20;
    private static final int FOLDERS_KEPT = 4;

    /** {@code stamp} is null for a file so new that it may change again and keep its time. */
    private record Kept<T>(@Nullable Stamp stamp, String text, T parsed) {}

    private record Stamp(Instant modified, long size) {}

    private record Place(Path checkout, Path folder) {}

    private final int depth;
    private final BiFunction<String, String, T> parser;
    private final BiFunction<String, List<Diagnostic>, T> unreadable;
    private final Map<Place, Map<Path, Kept<T>>> folders = new ConcurrentHashMap<>();

    /** Both functions are first given the file's path from the top of the checkout. */
    NoteReader(int depth, BiFunction<String, String, T> parser, BiFunction<String, List<Diagnostic>, T> unreadable) {
        this.depth = depth;
        this.parser = parser;
        this.unreadable = unreadable;
    }

    /** By path; nothing if there is no such folder. */
    List<T> read(Path checkout, Path folder) {
        var place = new Place(checkout, folder);
        Map<Path, Kept<T>> before = folders.getOrDefault(place, Map.of());
        Map<Path, Kept<T>> now = new TreeMap<>();
        // A file's clock ticks coarsely.
        Instant settled = Instant.now().minusSeconds(2);
        files(folder, depth).forEach((file, attributes) -> {
            var stamp = new Stamp(attributes.lastModifiedTime().toInstant(), attributes.size());
            Kept<T> kept = before.get(file);
            now.put(
                    file,
                    kept != null && stamp.equals(kept.stamp())
                            ? kept
                            : load(checkout, file, stamp, stamp.modified().isBefore(settled), kept));
        });
        if (before.isEmpty() && folders.size() >= FOLDERS_KEPT) {
            folders.clear();
        }
        if (!now.isEmpty()) {
            folders.put(place, new HashMap<>(now));
        }
        return now.values().stream().map(Kept::parsed).toList();
    }

    private Kept<T> load(Path checkout, Path file, Stamp stamp, boolean settled, @Nullable Kept<T> kept) {
        String path = Folders.relative(checkout, file);
        try {
            String text = text(file);
            boolean same = kept != null && !text.isEmpty() && kept.text().equals(text);
            return new Kept<>(
                    settled ? stamp : null, text, same ? requireNonNull(kept).parsed() : parser.apply(path, text));
        } catch (PlumbException e) {
            List<Diagnostic> faults =
                    e.diagnostics().stream().map(fault -> fault.at(path)).toList();
            return new Kept<>(null, "", unreadable.apply(path, faults));
        }
    }

    /** The Markdown files at most {@code depth} folders down, except hidden ones. */
    static Map<Path, BasicFileAttributes> files(Path folder, int depth) {
        Map<Path, BasicFileAttributes> found = new HashMap<>();
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path each, BasicFileAttributes attributes) {
                    boolean foreign = name(each).startsWith(".") || each.endsWith("node_modules");
                    return foreign && !each.equals(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    String name = name(file);
                    if (attributes.isRegularFile() && isMarkdown(name) && !name.startsWith(".")) {
                        found.put(file, attributes);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + folder, e);
        }
        return found;
    }

    static String text(Path file) {
        if (file.toFile().length() > MAX_BYTES) {
            throw new PlumbException("FILE_TOO_LARGE", "The file is larger than 1 MB.", "Split it.");
        }
        return TextFiles.read(file);
    }

    static boolean isMarkdown(String name) {
        return name.regionMatches(true, name.length() - 3, ".md", 0, 3);
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
