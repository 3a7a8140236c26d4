package dev.plumbline.specs.specbox;

import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.Scenario;
import dev.plumbline.specs.model.Span;
import java.util.List;
import java.util.Set;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;

/**
 * One spec-box file: a capability.
 *
 * @param file relative to the project's root
 * @param definitions the value codes of each attribute
 */
public record Feature(
        String file, Text code, Text title, Text description, List<Definition> definitions, List<Group> groups) {
    static final String INVALID = "SPEC_INVALID";
    static final String GROUPS = "specs-unit";
    static final String ASSERT = "assert";
    static final String PROPOSE = "propose";
    static final String DESCRIPTION = "description";

    public record Definition(Text attribute, List<Text> values) {}

    /** A requirement. */
    public record Group(Text title, List<Assertion> assertions, Span span) {
        Requirement asRequirement() {
            List<Scenario> scenarios = assertions.stream()
                    .map(each -> new Scenario(
                            each.title().value(), each.description().value(), each.span(), each.proposed()))
                    .toList();
            return new Requirement(title.value(), "", scenarios, span);
        }
    }

    /** A scenario. A {@code proposed} one is planned, and no test is expected for it. */
    public record Assertion(Text title, Text description, boolean proposed, Span span) {}

    /** The codes of the values that this feature has for an attribute. */
    public List<String> valuesOf(String attribute) {
        return definitions.stream()
                .filter(definition -> definition.attribute().value().equals(attribute))
                .flatMap(definition -> definition.values().stream().map(Text::value))
                .toList();
    }

    public static Feature of(Capability capability) {
        return read(new YamlFile(capability.text(), capability.file(), INVALID));
    }

    static Feature read(YamlFile yaml) {
        Node root = yaml.root();
        var _ = yaml.entries(root, "A feature");
        return new Feature(
                yaml.file(),
                yaml.required(root, "code"),
                yaml.required(root, "feature"),
                yaml.optional(root, DESCRIPTION),
                definitions(yaml),
                groups(yaml, GROUPS));
    }

    static List<Definition> definitions(YamlFile yaml) {
        return yaml.entries(yaml.value(yaml.root(), "definitions"), "'definitions'").values().stream()
                .map(entry -> new Definition(key(yaml, entry), yaml.texts(entry.getValueNode(), "An attribute")))
                .toList();
    }

    static List<Group> groups(YamlFile yaml, String section) {
        return yaml.entries(yaml.value(yaml.root(), section), "'" + section + "'").values().stream()
                .map(entry -> new Group(
                        key(yaml, entry),
                        yaml.items(entry.getValueNode(), "A group").stream()
                                .map(item -> assertion(yaml, item))
                                .toList(),
                        yaml.span(entry.getKeyNode(), entry.getValueNode())))
                .toList();
    }

    static Text key(YamlFile yaml, NodeTuple entry) {
        return new Text(yaml.scalar(entry.getKeyNode(), "A key"), YamlFile.line(entry.getKeyNode()));
    }

    private static Assertion assertion(YamlFile yaml, Node item) {
        Set<String> keys =
                item instanceof MappingNode ? yaml.entries(item, "An item").keySet() : Set.of();
        boolean proposed = keys.contains(PROPOSE);
        if (keys.contains(ASSERT) == proposed) {
            throw yaml.fail(item, "An item needs exactly one of 'assert' and 'propose'.", "Write '- assert: TEXT'.");
        }
        return new Assertion(
                yaml.required(item, proposed ? PROPOSE : ASSERT),
                yaml.optional(item, DESCRIPTION),
                proposed,
                yaml.span(item, item));
    }
}
