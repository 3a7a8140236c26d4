package dev.plumbline.browser.read;

import dev.plumbline.core.Console;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.data.Json;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * What a script gave, with secrets masked.
 *
 * @param type as {@code typeof} says, or "null" or "node"
 * @param json absent for undefined
 */
public record Value(String type, @Nullable JsonNode json) {
    /** As a double, 12345678.5 would print with an exponent. */
    private static final ObjectReader READER = Json.MAPPER.reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private static final Set<String> FALSY = Set.of("null", "false", "0", "0n", "NaN");

    static Value parse(String type, String json, Redactor redactor) {
        return new Value(type, json.isEmpty() ? null : masked(READER.readTree(json), redactor));
    }

    /** A string as it is, and anything else as JSON. */
    public String text() {
        return json == null ? type : Console.printable(json.isString() ? json.asString() : Json.compact(json));
    }

    public boolean isTruthy() {
        return json != null && !(type.equals("string") ? json.asString().isEmpty() : FALSY.contains(text()));
    }

    /** String by string: in JSON text a secret may be escaped, and a mask could cut through the syntax. */
    private static JsonNode masked(JsonNode node, Redactor redactor) {
        return switch (node) {
            case StringNode string -> StringNode.valueOf(redactor.mask(string.asString()));
            case ArrayNode array ->
                array.arrayNode()
                        .addAll(array.valueStream()
                                .map(item -> masked(item, redactor))
                                .toList());
            case ObjectNode object -> {
                ObjectNode copy = Json.object();
                object.forEachEntry((key, field) -> copy.set(redactor.mask(key), masked(field, redactor)));
                yield copy;
            }
            default -> node;
        };
    }
}
