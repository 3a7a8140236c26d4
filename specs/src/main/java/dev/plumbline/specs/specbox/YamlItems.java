package dev.plumbline.specs.specbox;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;

/**
 * Where the items of one YAML collection lie in the text. Between them are gaps: white space, commas and comments. An
 * item of a block takes the rest of its last line, and the comments below that are indented deeper than it is.
 */
final class YamlItems {
    /** An entry of a mapping or an item of a list; its value is somewhere after {@code valueFrom}. */
    record Item(int start, int valueFrom, int end, @Nullable Node key, Node value) {}

    /** The new text of the item at {@code index}, or of a new item if that is negative. */
    record Written(int index, String text) {}

    private final YamlFile yaml;
    private final boolean flow;
    private final int column;
    private final List<Item> items = new ArrayList<>();

    /** The collection, which is not empty, lies between {@code from} and {@code limit}. */
    YamlItems(YamlFile yaml, Node collection, int from, int limit) {
        this.yaml = yaml;
        flow = isFlow(collection);
        String text = yaml.text();
        int first = yaml.nextToken(flow ? yaml.nextToken(from) + 1 : from);
        column = collection instanceof MappingNode mapping
                ? mapping.getValue()
                        .getFirst()
                        .getKeyNode()
                        .getStartMark()
                        .orElseThrow()
                        .getColumn()
                : first - lineStart(first);
        List<Node> nodes = YamlFile.children(collection).toList();
        int stride = collection instanceof MappingNode ? 2 : 1;
        List<Integer> starts = stride == 1 && !flow
                ? dashes(first, limit)
                : IntStream.range(0, nodes.size() / stride)
                        .mapToObj(i -> yaml.start(nodes.get(i * stride)))
                        .toList();
        int previousEnd = from;
        for (int i = 0; i < nodes.size() / stride; i++) {
            Node value = nodes.get(i * stride + stride - 1);
            Node key = stride == 2 ? nodes.get(i * stride) : null;
            int next = i + 1 < starts.size() ? starts.get(i + 1) : limit;
            if (starts.size() * stride != nodes.size() || starts.get(i) < previousEnd || next <= starts.get(i)) {
                throw YamlEditor.refusal(yaml, collection, "it takes items from an alias");
            }
            int start = starts.get(i);
            int valueFrom = key != null ? text.indexOf(':', yaml.end(key)) + 1 : flow ? start : start + 1;
            int end = flow ? yaml.end(value) : lastLineEnd(start, next);
            if (end < valueFrom || valueFrom < start) {
                throw YamlEditor.refusal(yaml, collection, "it holds an alias or a key without a value");
            }
            items.add(new Item(start, valueFrom, end, key, value));
            previousEnd = end;
        }
    }

    static boolean isFlow(Node node) {
        return node instanceof CollectionNode<?> collection && collection.getFlowStyle() == FlowStyle.FLOW;
    }

    List<Item> all() {
        return items;
    }

    int column() {
        return column;
    }

    /** The text from the first item to the last with {@code written} in their place. Comments in gaps stay. */
    String join(List<Written> written, YamlStyle style) {
        String separator = separator(style);
        Set<Integer> kept = written.stream().map(Written::index).collect(Collectors.toSet());
        Map<Integer, String> leads = new HashMap<>();
        var orphaned = new StringBuilder();
        for (int i = 1; i < items.size(); i++) {
            String gap = gap(i);
            if (flow && gap.contains("#")) {
                throw YamlEditor.refusal(yaml, items.get(i).value(), "it is in flow style with comments inside");
            }
            if (kept.contains(i)) {
                leads.put(i, orphaned + gap);
                orphaned.setLength(0);
            } else if (gap.contains("#")) {
                orphaned.append(gap, 0, YamlFile.lineEnd(gap, gap.lastIndexOf('#')));
            }
        }
        var text = new StringBuilder();
        for (Written item : written) {
            String lead = leads.getOrDefault(item.index(), separator);
            text.append(!text.isEmpty() ? lead : flow ? "" : lead.stripLeading())
                    .append(item.text());
        }
        return text.append(orphaned).toString();
    }

    /** Items that are set apart by blank lines stay so. */
    private String separator(YamlStyle style) {
        String last = items.size() > 1 ? gap(items.size() - 1) : "";
        if (flow) {
            return last.isEmpty() ? ", " : last;
        }
        return (last.lines().filter(String::isBlank).count() > (column == 0 ? 1 : 2) ? style.lineEnd() : "")
                + style.lineAt(column);
    }

    private String gap(int before) {
        return yaml.text()
                .substring(items.get(before - 1).end(), items.get(before).start());
    }

    private List<Integer> dashes(int first, int limit) {
        Matcher later = Pattern.compile("\n {" + column + "}-(?!\\S)")
                .matcher(yaml.text())
                .region(first, limit);
        return Stream.concat(Stream.of(first), later.results().map(dash -> dash.end() - 1))
                .toList();
    }

    private int lastLineEnd(int start, int next) {
        String text = yaml.text();
        int end = next;
        for (int line = lineStart(end); line > start; line = lineStart(end)) {
            String content = text.substring(line, end).stripLeading();
            if (!content.isEmpty() && !(content.startsWith("#") && end - line - content.length() <= column)) {
                break;
            }
            end = line - (text.startsWith("\r\n", line - 2) ? 2 : 1);
        }
        return end;
    }

    private int lineStart(int position) {
        return yaml.text().lastIndexOf('\n', position - 1) + 1;
    }
}
