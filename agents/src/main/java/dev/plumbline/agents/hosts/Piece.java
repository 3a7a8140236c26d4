package dev.plumbline.agents.hosts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.data.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One thing that a host's installation consists of.
 *
 * @param personal whether it is for this user alone, and so stays out of what is committed
 */
record Piece(Path file, Format format, List<String> slot, String content, boolean personal, boolean executable) {
    /** A JSON text gives a piece for each member, or each item of a list, two keys down. */
    static Stream<Piece> of(Path file, Format format, String text, boolean personal) {
        if (format != Format.JSON) {
            String content = format == Format.FILE ? new String(text.getBytes(UTF_8), ISO_8859_1) : text;
            return Stream.of(new Piece(file, format, List.of(), content, personal, false));
        }
        return Json.parse(text)
                .propertyStream()
                .flatMap(outer -> outer.getValue()
                        .propertyStream()
                        .flatMap(inner -> inner.getValue().isArray()
                                ? inner.getValue()
                                        .valueStream()
                                        .map(item -> new Piece(
                                                file,
                                                Format.JSON_ITEM,
                                                List.of(outer.getKey(), inner.getKey(), item.asString()),
                                                Json.compact(item),
                                                personal,
                                                false))
                                : Stream.of(new Piece(
                                        file,
                                        format,
                                        List.of(outer.getKey(), inner.getKey()),
                                        Json.compact(inner.getValue()),
                                        personal,
                                        false))));
    }

    static Piece copy(Path file, Path original) {
        return new Piece(file, Format.FILE, List.of(), Draft.bytesOf(original), false, Files.isExecutable(original));
    }
}
