package dev.plumbline.specs.specbox;

import java.util.List;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.nodes.Node;

/** The meta file: the attributes that features may have, and the trees that group features by them. */
public record Meta(List<Attribute> attributes, List<Tree> trees) {
    static final Meta NONE = new Meta(List.of(), List.of());

    public record Attribute(Text code, List<Value> values) {}

    public record Value(Text code, String title) {}

    public record Tree(Text code, List<Text> groupBy) {}

    /** The title of an attribute's value; its code if it is not declared, as in spec-box. */
    public String titleOf(String attribute, String valueCode) {
        return attributes.stream()
                .filter(each -> each.code().value().equals(attribute))
                .flatMap(each -> each.values().stream())
                .filter(value -> value.code().value().equals(valueCode))
                .map(Value::title)
                .findFirst()
                .orElse(valueCode);
    }

    static Meta read(YamlFile yaml) {
        return new Meta(
                list(yaml, yaml.root(), "attributes")
                        .map(attribute -> new Attribute(code(yaml, attribute), values(yaml, attribute)))
                        .toList(),
                list(yaml, yaml.root(), "trees")
                        .map(tree -> new Tree(code(yaml, tree), yaml.texts(yaml.value(tree, "group-by"), "'group-by'")))
                        .toList());
    }

    private static List<Value> values(YamlFile yaml, Node attribute) {
        return list(yaml, attribute, "values")
                .map(value -> new Value(
                        code(yaml, value), yaml.required(value, "title").value()))
                .toList();
    }

    private static Text code(YamlFile yaml, Node item) {
        var _ = yaml.required(item, "title");
        return yaml.required(item, "code");
    }

    private static Stream<Node> list(YamlFile yaml, Node parent, String key) {
        return yaml.items(yaml.value(parent, key), "'" + key + "'").stream();
    }
}
