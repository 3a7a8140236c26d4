package dev.plumbline.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads the text files that people, agents and this program's own modules hold. */
public final class TextFiles {
    public static final int MAX_BYTES = 64 << 20;

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TextFiles() {}

    /** The text without a byte order mark. */
    public static String read(Path file) {
        return withoutMark(readExact(file));
    }

    /** All that the caller pipes in. */
    public static String read(InputStream input) {
        try {
            byte[] bytes = input.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new PlumbException(
                        "FILE_TOO_LARGE", "The input is larger than " + (MAX_BYTES >> 20) + " MB.", "Split it.");
            }
            return withoutMark(new String(bytes, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read stdin", e);
        }
    }

    private static String withoutMark(String text) {
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** Every character, for text that will be written back. */
    public static String readExact(Path file) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw fail(
                        file, "FILE_TOO_LARGE", "The file is larger than " + (MAX_BYTES >> 20) + " MB.", "Split it.");
            }
            return Files.readString(file);
        } catch (NoSuchFileException e) {
            throw fail(file, "FILE_MISSING", "There is no such file.", "Check the path.");
        } catch (CharacterCodingException e) {
            throw fail(file, "FILE_NOT_UTF8", "The file is not UTF-8 text.", "Save it as UTF-8.");
        } catch (IOException e) {
            throw fail(
                    file, "FILE_UNREADABLE", "The file cannot be read: " + e + ".", "Check its kind and permissions.");
        }
    }

    /** A file shipped beside {@code owner}'s class. */
    public static String resource(Class<?> owner, String name) {
        try (InputStream stream = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PlumbException fail(Path file, String code, String message, String fix) {
        return new PlumbException(Diagnostic.error(code, message, fix).at(file.toString()));
    }
}
