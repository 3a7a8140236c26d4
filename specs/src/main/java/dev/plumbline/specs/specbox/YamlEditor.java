package dev.plumbline.specs.specbox;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.specs.model.Titles;
import dev.plumbline.specs.specbox.YamlItems.Item;
import dev.plumbline.specs.specbox.YamlItems.Written;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;

/**
 * Makes a YAML file hold the wanted data by rewriting only the spans whose data differs. The result is parsed again and
 * must hold exactly that data, so an edit that an anchor would spread to other places is refused.
 */
final class YamlEditor {
    private static final String REFUSED = "DELTA_NOT_EDITABLE";
    private static final Pattern HEADER_COMMENT = Pattern.compile("[|>]\\S*([ \t]+#.*)");

    private final YamlFile yaml;
    private final String text;
    private final YamlStyle style;
    private final Map<Node, String> newKeys;

    private YamlEditor(YamlFile yaml, YamlStyle style, Map<Node, String> newKeys) {
        this.yaml = yaml;
        this.text = yaml.text();
        this.style = style;
        this.newKeys = newKeys;
    }

    /** The new text. {@code newKeys} says which key nodes are renamed, so that their values stay where they are. */
    static String edit(YamlFile yaml, Map<String, Object> wanted, Map<Node, String> newKeys) {
        Node root = yaml.root();
        int from = yaml.start(root);
        int limit = yaml.offset(root.getEndMark());
        return checked(
                yaml,
                YamlStyle.of(yaml),
                wanted,
                style -> yaml.text().substring(0, from)
                        + new YamlEditor(yaml, style, newKeys).value(root, from, limit, 0, false, wanted)
                        + yaml.text().substring(limit));
    }

    /** The text of a new file, for which {@code source} is to blame. */
    static String create(YamlFile source, Map<String, Object> wanted) {
        return checked(source, YamlStyle.USUAL, wanted, style -> style.block(wanted, 0) + style.lineEnd());
    }

    static PlumbException refusal(YamlFile yaml, Node at, String reason) {
        return new PlumbException(Diagnostic.error(
                        REFUSED,
                        "The delta cannot be applied here without harm: " + reason + ".",
                        "Write this part out in plain block style, with no anchor or alias, and apply again.")
                .at(yaml.file(), YamlFile.line(at)));
    }

    /** A text block would swallow a comment that follows it, so quotes are the second try. */
    private static String checked(YamlFile yaml, YamlStyle style, Object wanted, Function<YamlStyle, String> write) {
        return Stream.of(style, style.withoutBlockText())
                .map(write)
                .filter(result -> holds(result, wanted))
                .findFirst()
                .orElseThrow(() -> refusal(
                        yaml, yaml.root(), "the edit would change other values too, as when an alias shares them"));
    }

    private static boolean holds(String text, Object wanted) {
        try {
            var result = new YamlFile(text, "", REFUSED);
            return comparable(result.data(result.root())).equals(comparable(wanted));
        } catch (PlumbException e) {
            return false;
        }
    }

    /** A text block that ends a file without a line break gains one when something is put below it. */
    private static Object comparable(Object data) {
        return switch (data) {
            case Map<?, ?> map ->
                map.entrySet().stream()
                        .map(entry -> List.of(entry.getKey(), comparable(entry.getValue())))
                        .toList();
            case List<?> list -> list.stream().map(YamlEditor::comparable).toList();
            case String string -> string.endsWith("\n") ? string.substring(0, string.length() - 1) : string;
            default -> data;
        };
    }

    /** What replaces the text from {@code from} to {@code limit}, which holds the value of an item at {@code column}. */
    private String value(Node node, int from, int limit, int column, boolean inFlow, Object wanted) {
        if (yaml.data(node).equals(wanted)) {
            return text.substring(from, limit);
        }
        if (yaml.start(node) < from) {
            throw refusal(yaml, node, "this value is used through an alias");
        }
        boolean sameKind = node instanceof MappingNode ? wanted instanceof Map : wanted instanceof List;
        if (sameKind && YamlFile.children(node).findAny().isPresent()) {
            var items = new YamlItems(yaml, node, from, limit);
            String before = text.substring(from, items.all().getFirst().start());
            String joined = items.join(written(items, YamlItems.isFlow(node), wanted), style);
            String after = text.substring(items.all().getLast().end(), limit);
            return YamlItems.isFlow(node) || YamlStyle.hasItems(wanted)
                    ? before + joined + after
                    : before.stripTrailing()
                            + joined
                            + style.lineAt(column + style.step())
                            + style.flow(wanted)
                            + after;
        }
        return replaced(node, from, limit, column, inFlow, wanted);
    }

    private String replaced(Node node, int from, int limit, int column, boolean inFlow, Object wanted) {
        if (node.getAnchor().isPresent()) {
            throw refusal(yaml, node, "this value has an anchor");
        }
        String before = text.substring(from, yaml.start(node));
        String after = text.substring(yaml.end(node), limit);
        if (YamlStyle.hasItems(wanted) && !inFlow) {
            return before.stripTrailing() + after + style.afterKey(wanted, column);
        }
        ScalarStyle quotes = node instanceof ScalarNode scalar ? scalar.getScalarStyle() : ScalarStyle.PLAIN;
        String value = inFlow ? style.flow(wanted) : style.inline(wanted, quotes, column);
        Matcher header = HEADER_COMMENT.matcher(text).region(yaml.start(node), limit);
        int firstLine = YamlFile.lineEnd(value, 0);
        return (before.isEmpty() && !inFlow ? " " : before)
                + value.substring(0, firstLine)
                + (header.lookingAt() ? header.group(1) : "")
                + value.substring(firstLine)
                + after;
    }

    private List<Written> written(YamlItems items, boolean flow, Object wanted) {
        Map<Object, Queue<Integer>> indexes = new HashMap<>();
        for (int i = 0; i < items.all().size(); i++) {
            Item item = items.all().get(i);
            Node key = item.key();
            indexes.computeIfAbsent(
                            key == null
                                    ? identity(yaml.data(item.value()))
                                    : newKeys.getOrDefault(key, yaml.scalar(key, "")),
                            _ -> new ArrayDeque<>())
                    .add(i);
        }
        List<Written> written = new ArrayList<>();
        if (wanted instanceof Map<?, ?> map) {
            map.forEach((key, value) -> written.add(write(items, take(indexes, key), (String) key, value, flow)));
        } else {
            ((List<?>) wanted)
                    .forEach(each -> written.add(write(items, take(indexes, identity(each)), null, each, flow)));
        }
        return written;
    }

    private static @Nullable Integer take(Map<Object, Queue<Integer>> indexes, Object identity) {
        return indexes.getOrDefault(identity, new ArrayDeque<>()).poll();
    }

    private Written write(YamlItems items, @Nullable Integer index, @Nullable String key, Object wanted, boolean flow) {
        int column = items.column();
        if (index == null) {
            return new Written(
                    -1,
                    key == null
                            ? flow ? style.flow(wanted) : style.item(wanted, column)
                            : flow ? style.flowEntry(key, wanted) : style.entry(key, wanted, column));
        }
        Item item = items.all().get(index);
        String head = text.substring(item.start(), item.valueFrom());
        if (key != null
                && item.key() instanceof ScalarNode old
                && !old.getValue().equals(key)) {
            head = (flow ? YamlStyle.flowText(key, old.getScalarStyle()) : YamlStyle.key(key, old.getScalarStyle()))
                    + text.substring(yaml.end(old), item.valueFrom());
        }
        return new Written(index, head + value(item.value(), item.valueFrom(), item.end(), column, flow, wanted));
    }

    /** What makes a list's item the same one after an edit: an assertion's title, else all of it. */
    private static Object identity(Object item) {
        Object title = item instanceof Map<?, ?> fields
                ? fields.get(fields.containsKey(Feature.ASSERT) ? Feature.ASSERT : Feature.PROPOSE)
                : null;
        return title instanceof String string ? Titles.key(string) : item;
    }
}
