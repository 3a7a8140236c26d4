package dev.plumbline.specs.specbox;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.data.Json;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * Words new YAML the way that a file is already written.
 *
 * @param step the indentation of a nested mapping
 * @param listStep the indentation of a list under its key
 * @param blockText whether text of several lines is written as a {@code |} block, else in quotes
 */
record YamlStyle(
        String lineEnd, int step, int listStep, ScalarStyle keyQuotes, ScalarStyle textQuotes, boolean blockText) {
    static final YamlStyle USUAL = new YamlStyle("\n", 2, 2, ScalarStyle.PLAIN, ScalarStyle.PLAIN, true);

    /** Keys such as {@code assert} are bare even in files that quote their titles. */
    private static final Pattern FIELD = Pattern.compile("[a-z][a-z-]*");

    private static final Pattern NEEDS_QUOTES =
            Pattern.compile("^(?![\\p{L}$/(_])|: | #|[: ]$|^(?i:true|false|null|yes|no|on|off|y|n)$");
    private static final Pattern NEEDS_ESCAPES = Pattern.compile("[\\p{Cc}\\u2028\\u2029]");
    private static final Pattern FLOW_SYMBOL = Pattern.compile("[,:?\\[\\]{}]");

    /** Learnt from the file's last group that has an assertion. */
    static YamlStyle of(YamlFile yaml) {
        String lineEnd = yaml.text().contains("\r\n") ? "\r\n" : "\n";
        Node groups = yaml.value(yaml.root(), Feature.GROUPS);
        for (NodeTuple group :
                List.copyOf(yaml.entries(groups, "This").values()).reversed()) {
            if (group.getValueNode() instanceof SequenceNode list
                    && !list.getValue().isEmpty()) {
                Node title = group.getKeyNode();
                int listStep = column(list) - column(title);
                int step = column(title) - column(yaml.root());
                boolean telling = list.getFlowStyle() == FlowStyle.BLOCK
                        && list.getAnchor().isEmpty()
                        && listStep >= 0
                        && step > 0;
                return new YamlStyle(
                        lineEnd,
                        telling ? step : USUAL.step,
                        telling ? listStep : USUAL.listStep,
                        chosenQuotes(title),
                        chosenQuotes(yaml.value(list.getValue().getLast(), Feature.ASSERT)),
                        true);
            }
        }
        return new YamlStyle(lineEnd, USUAL.step, USUAL.listStep, USUAL.keyQuotes, USUAL.textQuotes, true);
    }

    YamlStyle withoutBlockText() {
        return new YamlStyle(lineEnd, step, listStep, keyQuotes, textQuotes, false);
    }

    /** Text that had to be quoted says nothing about taste. */
    private static ScalarStyle chosenQuotes(@Nullable Node node) {
        return node instanceof ScalarNode scalar
                        && !NEEDS_QUOTES.matcher(scalar.getValue()).find()
                ? scalar.getScalarStyle()
                : ScalarStyle.PLAIN;
    }

    String lineAt(int column) {
        return lineEnd + " ".repeat(column);
    }

    /** A block collection whose first character is at {@code column}. */
    String block(Object collection, int column) {
        Stream<String> items = collection instanceof Map<?, ?> map
                ? map.entrySet().stream().map(entry -> entry((String) entry.getKey(), entry.getValue(), column))
                : ((List<?>) collection).stream().map(item -> item(item, column));
        return items.collect(joining(lineAt(column)));
    }

    String entry(String key, Object value, int column) {
        return key(key, FIELD.matcher(key).matches() ? ScalarStyle.PLAIN : keyQuotes) + ":" + afterKey(value, column);
    }

    String item(Object value, int column) {
        return "- " + (hasItems(value) ? block(value, column + 2) : inline(value, textQuotes, column));
    }

    /** What follows the colon of a key at {@code column}. */
    String afterKey(Object value, int column) {
        int nested = column + (value instanceof List ? listStep : step);
        return hasItems(value) ? lineAt(nested) + block(value, nested) : " " + inline(value, textQuotes, column);
    }

    String inline(Object value, ScalarStyle quotes, int column) {
        if (!(value instanceof String text)) {
            return flow(value);
        }
        if (blockText && text.contains("\n") && !Character.isWhitespace(text.charAt(0))) {
            return (text.endsWith("\n") ? "|" : "|-")
                    + text.lines()
                            .map(line -> line.isEmpty() ? lineEnd : lineAt(column + step) + line)
                            .collect(joining());
        }
        return key(text, quotes);
    }

    String flow(Object value) {
        return switch (value) {
            case Map<?, ?> map ->
                map.entrySet().stream()
                        .map(entry -> flowEntry((String) entry.getKey(), entry.getValue()))
                        .collect(joining(", ", "{", "}"));
            case List<?> list -> list.stream().map(this::flow).collect(joining(", ", "[", "]"));
            case YamlFile.Literal literal -> literal.text();
            default -> flowText((String) value, textQuotes);
        };
    }

    String flowEntry(String key, Object value) {
        return flowText(key, keyQuotes) + ": " + flow(value);
    }

    static String flowText(String text, ScalarStyle quotes) {
        return key(text, FLOW_SYMBOL.matcher(text).find() ? ScalarStyle.DOUBLE_QUOTED : quotes);
    }

    /** Text on one line, as a key must be. */
    static String key(String text, ScalarStyle quotes) {
        boolean escapes = NEEDS_ESCAPES.matcher(text).find();
        if (quotes == ScalarStyle.SINGLE_QUOTED && !escapes) {
            return "'" + text.replace("'", "''") + "'";
        }
        return escapes
                        || quotes == ScalarStyle.DOUBLE_QUOTED
                        || NEEDS_QUOTES.matcher(text).find()
                ? Json.compact(text)
                : text;
    }

    static boolean hasItems(Object value) {
        return (value instanceof Map<?, ?> map && !map.isEmpty()) || (value instanceof List<?> list && !list.isEmpty());
    }

    private static int column(Node node) {
        return node.getStartMark().orElseThrow().getColumn();
    }
}
