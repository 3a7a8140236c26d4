package dev.plumbline.agents.hosts;

import dev.plumbline.core.data.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;

/** An object or a list within valid JSON text, by its offsets. Each edit gives the whole new text. */
record JsonContainer(String text, int start, int end, List<Item> items) {
    private static final Pattern FIRST_INDENT = Pattern.compile("\\n([ \\t]+)\"");

    /** {@code start} is the key's, and in a list, where the key is empty, the value's. */
    record Item(String key, int start, int valueStart, int end) {}

    static JsonContainer at(String text, int start) {
        List<Item> items = new ArrayList<>();
        try (JsonParser parser = Json.MAPPER.createParser(text.substring(start).toCharArray())) {
            parser.nextToken();
            while (!parser.nextToken().isStructEnd()) {
                int itemStart = start + (int) parser.currentTokenLocation().getCharOffset();
                String key = "";
                if (parser.currentToken() == JsonToken.PROPERTY_NAME) {
                    key = parser.currentName();
                    parser.nextToken();
                }
                int valueStart = start + (int) parser.currentTokenLocation().getCharOffset();
                parser.skipChildren().finishToken();
                items.add(new Item(
                        key,
                        itemStart,
                        valueStart,
                        start + (int) parser.currentLocation().getCharOffset()));
            }
            return new JsonContainer(
                    text, start, start + (int) parser.currentLocation().getCharOffset(), items);
        }
    }

    /** Of a key that is given twice, hosts read the last. */
    Optional<Item> member(String key) {
        return items.reversed().stream().filter(item -> item.key().equals(key)).findFirst();
    }

    String valueOf(Item item) {
        return text.substring(item.valueStart(), item.end());
    }

    String source() {
        return text.substring(start, end);
    }

    String replacedBy(String source) {
        return spliced(start, end, source);
    }

    /** Laid out like the item before it. */
    String with(@Nullable String key, JsonNode value) {
        String label = key == null ? "" : Json.compact(key) + ": ";
        if (items.isEmpty()) {
            String closing = Editor.lineEndOf(text)
                    + text.substring(text.lastIndexOf('\n', start) + 1, start).replaceFirst("(?s)[^ \\t].*", "");
            String lead = closing + indentUnit();
            return spliced(start + 1, end - 1, lead + label + print(value, lead) + closing);
        }
        Item last = items.getLast();
        return spliced(last.end(), last.end(), "," + leadOf(last) + label + print(value, leadOf(last)));
    }

    String withValue(Item item, JsonNode value) {
        return spliced(item.valueStart(), item.end(), print(value, leadOf(item)));
    }

    String without(Item item) {
        int index = items.indexOf(item);
        if (items.size() == 1) {
            return spliced(start + 1, end - 1, "");
        }
        return index == 0
                ? spliced(item.start(), items.get(1).start(), "")
                : spliced(items.get(index - 1).end(), item.end(), "");
    }

    private String leadOf(Item item) {
        return text.substring(text.substring(0, item.start()).stripTrailing().length(), item.start());
    }

    private String print(JsonNode value, String lead) {
        if (!lead.contains("\n")) {
            return Json.compact(value);
        }
        var printer = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator("")
                        .withArrayEmptySeparator(""))
                .withArrayIndenter(DefaultPrettyPrinter.NopIndenter.instance())
                .withObjectIndenter(new DefaultIndenter(
                        indentUnit(), Editor.lineEndOf(text) + lead.substring(lead.lastIndexOf('\n') + 1)));
        return Json.MAPPER.writer().with(printer).writeValueAsString(value);
    }

    private String indentUnit() {
        Matcher indent = FIRST_INDENT.matcher(text);
        return indent.find() ? indent.group(1) : "  ";
    }

    private String spliced(int from, int to, String insert) {
        return text.substring(0, from) + insert + text.substring(to);
    }
}
