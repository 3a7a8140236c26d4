package dev.plumbline.agents.hosts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One file while it is being edited. Nothing reaches the disk before {@link #save}. */
final class Draft {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int MAX_BYTES = 4 << 20;
    private static final int MAX_LINKS = 40;

    /** In {@code before}: there was no such file. */
    private static final String CREATED = "created";

    private final Path file;
    private final String name;
    private final boolean whole;
    private final String mark;
    private final @Nullable String original;
    private @Nullable String text;
    private boolean executable;

    /** @param name what the user knows it by */
    Draft(Path file, String name, Format format) {
        this.file = file;
        this.name = name;
        whole = format == Format.FILE;
        if (file.toFile().length() > MAX_BYTES) {
            throw invalid(
                    "The file is larger than " + (MAX_BYTES >> 20) + " MB.",
                    "Move what the host need not read elsewhere.");
        }
        String exact = !Files.exists(file) ? null : whole ? bytesOf(file) : TextFiles.readExact(file);
        mark = exact != null && exact.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
        original = exact == null ? null : exact.substring(mark.length());
        text = original;
    }

    /** A character for each byte. */
    static String bytesOf(Path file) {
        try {
            return Files.readString(file, ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }

    /** Where a write to {@code path} lands, whether or not a file is there yet. Writing there keeps the links. */
    static Path behindLinks(Path path) {
        try {
            Path target = path;
            for (int links = 0; links < MAX_LINKS && !Files.exists(target) && Files.isSymbolicLink(target); links++) {
                target = target.resolveSibling(Files.readSymbolicLink(target));
            }
            return Files.exists(target, LinkOption.NOFOLLOW_LINKS)
                    ? target.toRealPath()
                    : behindLinks(requireNonNull(target.getParent()))
                            .resolve(target.getFileName())
                            .normalize();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot follow the link " + path, e);
        }
    }

    /** That of the part, if it is there. */
    Optional<String> fingerprint(Format format, List<String> slot) {
        Editor editor = format.editor();
        return Optional.ofNullable(text)
                .flatMap(present -> explained(() -> editor.read(present, slot)))
                .map(editor::fingerprint);
    }

    void put(Piece piece, Map<String, String> before) {
        if (text == null && !whole) {
            before.clear();
            before.put(CREATED, "yes");
        }
        text = explained(
                () -> piece.format().editor().put(requireNonNullElse(text, ""), piece.slot(), piece.content(), before));
        executable = piece.executable();
    }

    void remove(Format format, List<String> slot, Map<String, String> before) {
        String rest = explained(() -> format.editor().remove(requireNonNull(text), slot, before));
        text = whole || (rest.isEmpty() && before.containsKey(CREATED)) ? null : rest;
    }

    Optional<HostReport.Change> change() {
        if (Objects.equals(original, text)) {
            return Optional.empty();
        }
        return Optional.of(HostReport.Change.of(name, original != null, text != null));
    }

    /** Keeps a copy of the file as it is on the disk. */
    Path backUp(Path folder) {
        String bytes = bytesOf(file);
        Path copy = folder.resolve(Digest.of(bytes).substring(0, 8) + "-" + file.getFileName());
        AtomicFiles.write(copy, bytes.getBytes(ISO_8859_1));
        return copy;
    }

    void save(Path project) {
        if (text == null) {
            delete(file, project);
            return;
        }
        AtomicFiles.write(file, (mark + text).getBytes(whole ? ISO_8859_1 : UTF_8));
        if (executable) {
            var _ = file.toFile().setExecutable(true, false);
        }
    }

    /** With the project's folders that it leaves empty. */
    static void delete(Path file, Path project) {
        Folders.delete(file);
        for (Path folder = file.getParent();
                folder != null && folder.startsWith(project) && Folders.isEmpty(folder);
                folder = folder.getParent()) {
            Folders.delete(folder);
        }
    }

    private <T> T explained(Supplier<T> edit) {
        try {
            return edit.get();
        } catch (Editor.Unfit e) {
            throw invalid(String.valueOf(e.getMessage()), e.fix);
        }
    }

    private PlumbException invalid(String message, String fix) {
        return new PlumbException(
                Diagnostic.error("HOST_FILE_INVALID", message, fix).at(name));
    }
}
