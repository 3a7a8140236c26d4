package dev.plumbline.specs.specbox;

import dev.plumbline.specs.model.Edit;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;

/** The keys above a feature's groups that a delta may set. Each is merged whole, as a requirement named "(key)". */
final class Header {
    static final List<String> KEYS = List.of("feature", Feature.DESCRIPTION, "type", "definitions");

    private Header() {}

    /** The keys that have a value, in a map that the caller may change. */
    static Map<String, Object> of(YamlFile yaml) {
        Map<String, Object> header = new LinkedHashMap<>();
        for (String key : KEYS) {
            Node value = yaml.value(yaml.root(), key);
            if (value != null) {
                header.put(key, value instanceof ScalarNode scalar ? scalar.getValue() : yaml.data(value));
            }
        }
        return header;
    }

    /** One for each key; a key without a value states nothing. */
    static List<Requirement> units(YamlFile yaml) {
        Map<String, Object> header = of(yaml);
        Map<String, NodeTuple> entries = yaml.entries(yaml.root(), "This");
        List<Requirement> units = new ArrayList<>();
        for (String key : KEYS) {
            Object value = header.getOrDefault(key, "");
            NodeTuple entry = entries.get(key);
            units.add(new Requirement(
                    nameOf(key),
                    value instanceof String text ? text : YamlStyle.USUAL.flow(value),
                    List.of(),
                    entry == null
                            ? new Span(yaml.text(), 0, 0, 1)
                            : yaml.span(entry.getKeyNode(), entry.getValueNode())));
        }
        return units;
    }

    static boolean isSetBy(List<Edit> edits, String key) {
        return edits.stream()
                .anyMatch(edit -> edit instanceof Edit.Replace && edit.name().equals(nameOf(key)));
    }

    private static String nameOf(String key) {
        return "(" + key + ")";
    }
}
