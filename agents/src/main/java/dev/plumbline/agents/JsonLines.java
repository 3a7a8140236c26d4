package dev.plumbline.agents;

import dev.plumbline.core.data.Json;
import dev.plumbline.core.process.Lines;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Reads one JSON object a line, as the bytes arrive. Other lines are passed over; the log keeps them. */
final class JsonLines {
    private JsonLines() {}

    static Lines reading(Consumer<JsonNode> reader) {
        return new Lines(line -> {
            try {
                if (line.stripLeading().startsWith("{")) {
                    reader.accept(Json.parse(line));
                }
            } catch (JacksonException e) {
                // An event that cannot be read must not end the reading of the rest.
            }
        });
    }

    /** The text of a field, or null if it has none. */
    static @Nullable String text(JsonNode field) {
        return field.isString() && !field.asString().isEmpty() ? field.asString() : null;
    }
}
