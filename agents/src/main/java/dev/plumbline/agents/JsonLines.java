package dev.plumbline.agents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.data.Json;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Reads one JSON object a line, as the bytes arrive. Other lines are passed over; the log keeps them. */
final class JsonLines extends OutputStream {
    private static final int LONGEST_LINE = 64 << 20;

    private final Consumer<JsonNode> reader;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    JsonLines(Consumer<JsonNode> reader) {
        this.reader = reader;
    }

    /** The text of a field, or null if it has none. */
    static @Nullable String text(JsonNode field) {
        return field.isString() && !field.asString().isEmpty() ? field.asString() : null;
    }

    @Override
    public void write(int next) {
        write(new byte[] {(byte) next}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        int start = offset;
        for (int i = offset; i < offset + length; i++) {
            if (bytes[i] == '\n') {
                keep(bytes, start, i);
                endLine();
                start = i + 1;
            }
        }
        keep(bytes, start, offset + length);
    }

    @Override
    public synchronized void close() {
        endLine();
    }

    private void keep(byte[] bytes, int start, int end) {
        if (line.size() < LONGEST_LINE) {
            line.write(bytes, start, end - start);
        }
    }

    private void endLine() {
        String text = line.toString(UTF_8).strip();
        line.reset();
        try {
            if (text.startsWith("{")) {
                reader.accept(Json.parse(text));
            }
        } catch (JacksonException e) {
            // An event that cannot be read must not end the reading of the rest.
        }
    }
}
