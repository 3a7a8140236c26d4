package dev.plumbline.specs.specbox;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.specs.model.Span;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** A parsed YAML file whose nodes are read one by one, so that each keeps its place in the text. */
final class YamlFile {
    /** A scalar that is not text, such as a number, as it is spelled. */
    record Literal(String text) {}

    private static final int MAX_VALUES = 1_000_000;
    private static final int MAX_DEPTH = 100;

    private static final Pattern FILLER = Pattern.compile("(?:\\s++|#.*+|[&!]\\S*+)*+");

    private final Yaml yaml;

    /** Which code points take two chars. The parser counts code points, and strings count chars. */
    private final int[] widePoints;

    private final Node root;

    YamlFile(String text, String file, String code) {
        yaml = new Yaml(text, file, code);
        int[] points = text.codePointCount(0, text.length()) == text.length()
                ? new int[0]
                : text.codePoints().toArray();
        widePoints = IntStream.range(0, points.length)
                .filter(i -> Character.isSupplementaryCodePoint(points[i]))
                .toArray();
        root = yaml.root()
                .orElseThrow(() -> new PlumbException(yaml.error(null, "The file is empty.", "Fill or delete it.")));
        var _ = countValues(root, 0);
    }

    Node root() {
        return root;
    }

    String text() {
        return yaml.text();
    }

    String file() {
        return yaml.source();
    }

    static int line(Node node) {
        return node.getStartMark().orElseThrow().getLine() + 1;
    }

    int offset(Optional<Mark> mark) {
        int point = mark.orElseThrow().getIndex();
        int found = Arrays.binarySearch(widePoints, point);
        return point + (found < 0 ? -found - 1 : found);
    }

    /** For an alias, this and {@link #end} are those of its anchor. */
    int start(Node node) {
        return offset(node.getStartMark());
    }

    /** Just after the node's last character; the parser's own mark may be past blank lines and comments. */
    int end(Node node) {
        if (node instanceof CollectionNode && !YamlItems.isFlow(node)) {
            return children(node).mapToInt(this::end).max().orElseThrow();
        }
        int end = offset(node.getEndMark());
        while (end > start(node) && Character.isWhitespace(text().charAt(end - 1))) {
            end--;
        }
        return end;
    }

    Span span(Node first, Node last) {
        return new Span(text(), start(first), Math.max(end(first), end(last)), line(first));
    }

    /** The next position that is not white space, a comment, an anchor or a tag. */
    int nextToken(int from) {
        Matcher filler = FILLER.matcher(text()).region(from, text().length());
        return filler.lookingAt() ? filler.end() : from;
    }

    static int lineEnd(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    /** Whether a comment starts in the text between the two positions. */
    boolean hasComment(int from, int to) {
        var inScalars = new BitSet();
        markScalars(root, inScalars);
        return IntStream.range(from, to).anyMatch(at -> text().charAt(at) == '#' && !inScalars.get(at));
    }

    private void markScalars(Node node, BitSet marks) {
        if (node instanceof ScalarNode scalar) {
            // The header line of a text block may end in a comment.
            boolean block =
                    scalar.getScalarStyle() == ScalarStyle.LITERAL || scalar.getScalarStyle() == ScalarStyle.FOLDED;
            marks.set(Math.min(block ? lineEnd(text(), start(node)) : start(node), end(node)), end(node));
        }
        children(node).forEach(child -> markScalars(child, marks));
    }

    /** A mapping's entries by key, in order; none for a value that was left out. */
    Map<String, NodeTuple> entries(@Nullable Node node, String subject) {
        Map<String, NodeTuple> entries = new LinkedHashMap<>();
        if (node instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                String key = scalar(entry.getKeyNode(), "A key");
                if (entries.put(key, entry) != null) {
                    throw fail(entry.getKeyNode(), "'" + key + "' is given twice.", "Keep one.");
                }
            }
        } else if (node != null && !isEmpty(node)) {
            throw fail(node, subject + " must hold keys and values.", "Write each as 'key: value'.");
        }
        return entries;
    }

    List<Node> items(@Nullable Node node, String subject) {
        if (node == null || isEmpty(node)) {
            return List.of();
        }
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue();
        }
        throw fail(node, subject + " must be a list.", "Start each item with '- '.");
    }

    String scalar(Node node, String subject) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw fail(node, subject + " must be text.", "Put it in quotes if it holds ': ' or starts with a symbol.");
    }

    /** Null if the key is absent or has no value. */
    @Nullable
    Node value(Node mapping, String key) {
        NodeTuple entry = entries(mapping, "This").get(key);
        return entry == null || isEmpty(entry.getValueNode()) ? null : entry.getValueNode();
    }

    Text optional(Node mapping, String key) {
        Node value = value(mapping, key);
        return value == null ? new Text("", line(mapping)) : new Text(scalar(value, "'" + key + "'"), line(value));
    }

    Text required(Node mapping, String key) {
        Text text = optional(mapping, key);
        if (text.value().isBlank()) {
            throw fail(mapping, "'" + key + "' is missing.", "Add it.");
        }
        return text;
    }

    List<Text> texts(@Nullable Node list, String subject) {
        return items(list, subject).stream()
                .map(item -> new Text(scalar(item, "Each item of " + subject), line(item)))
                .toList();
    }

    /** The node as maps, lists, strings and {@link Literal}s, with aliases expanded. */
    Object data(Node node) {
        return switch (node) {
            case ScalarNode scalar ->
                node.getTag().equals(Tag.STR) ? scalar.getValue() : new Literal(scalar.getValue());
            case SequenceNode sequence ->
                sequence.getValue().stream().map(this::data).toList();
            default -> fields(node);
        };
    }

    /** A mapping as {@link #data}, in a map that the caller may change. */
    Map<String, Object> fields(@Nullable Node mapping) {
        Map<String, Object> fields = new LinkedHashMap<>();
        entries(mapping, "This").forEach((key, entry) -> fields.put(key, data(entry.getValueNode())));
        return fields;
    }

    PlumbException fail(Node at, String message, String fix) {
        return new PlumbException(yaml.error(at, message, fix));
    }

    static Stream<Node> children(Node node) {
        return switch (node) {
            case SequenceNode sequence -> sequence.getValue().stream();
            case MappingNode mapping ->
                mapping.getValue().stream().flatMap(entry -> Stream.of(entry.getKeyNode(), entry.getValueNode()));
            default -> Stream.empty();
        };
    }

    private static boolean isEmpty(Node node) {
        return node.getTag().equals(Tag.NULL);
    }

    /** Aliases can multiply a few lines into billions of values, or into a loop. */
    private int countValues(Node node, int depth) {
        if (depth > MAX_DEPTH) {
            throw fail(
                    node,
                    "The YAML is nested more than " + MAX_DEPTH + " levels deep.",
                    "Flatten it, and let no alias contain itself.");
        }
        if (node instanceof ScalarNode) {
            return 1;
        }
        int count = 1;
        for (Node child : children(node).toList()) {
            count += countValues(child, depth + 1);
            if (count > MAX_VALUES) {
                throw fail(node, "The file expands to more than " + MAX_VALUES + " values.", "Use fewer aliases.");
            }
        }
        return count;
    }
}
