package dev.plumbline.specs;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.specs.model.Titles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** A change's {@code coverage.yaml}: capability, requirement, scenario, and then its {@link Proof}. */
public final class CoverageMap {
    private static final List<String> LEVELS = List.of("capability", "requirement", "scenario");
    private static final List<String> KINDS = List.of("tests", "walkthrough", "manual");
    private static final String PROOF_FIX = "Give it one of 'tests: [NAME]', 'walkthrough: FILE' or 'manual: REASON'.";

    /** Aliases can multiply a few lines into billions of entries. */
    private static final int MAX_ENTRIES = 200_000;

    private final Yaml yaml;
    private final Map<List<String>, Proof> proofs = new HashMap<>();
    private int entries;

    private CoverageMap(Yaml yaml) {
        this.yaml = yaml;
    }

    public static CoverageMap parse(String yamlText, String sourceName) {
        var map = new CoverageMap(new Yaml(yamlText, sourceName, "COVERAGE_INVALID"));
        map.yaml.root().ifPresent(root -> map.read(root, List.of()));
        return map;
    }

    public Optional<Proof> proofOf(ScenarioId id) {
        return Optional.ofNullable(proofs.get(Stream.of(id.capability(), id.requirement(), id.scenario())
                .map(Titles::key)
                .toList()));
    }

    private void read(Node node, List<String> path) {
        if (node.getTag().equals(Tag.NULL)) {
            return;
        }
        String level = LEVELS.get(path.size());
        if (!(node instanceof MappingNode mapping)) {
            throw fail(
                    node,
                    "The name of a " + level + " and a colon belong here.",
                    "Nest the keys as capability, requirement, scenario, and then tests, walkthrough or manual.");
        }
        for (NodeTuple entry : mapping.getValue()) {
            String name = text(entry.getKeyNode(), "The name of a " + level);
            List<String> longer =
                    Stream.concat(path.stream(), Stream.of(Titles.key(name))).toList();
            if (longer.size() < LEVELS.size()) {
                read(entry.getValueNode(), longer);
            } else if (proofs.put(longer, proof(name, entry)) != null) {
                throw fail(entry.getKeyNode(), "The scenario '" + name + "' is listed twice.", "Keep one.");
            }
        }
    }

    private Proof proof(String scenario, NodeTuple entry) {
        if (!(entry.getValueNode() instanceof MappingNode mapping)
                || mapping.getValue().size() != 1) {
            throw fail(
                    entry.getKeyNode(),
                    "'" + scenario + "' stands where a scenario belongs, and needs exactly one proof.",
                    PROOF_FIX + " Above it go its capability and its requirement.");
        }
        Node key = mapping.getValue().getFirst().getKeyNode();
        Node value = mapping.getValue().getFirst().getValueNode();
        String kind = text(key, "The kind of proof");
        return switch (Titles.key(kind)) {
            case "tests" -> new Proof.Tests(tests(value));
            case "walkthrough" -> new Proof.Walkthrough(text(value, "The walkthrough's file"));
            case "manual" -> new Proof.Manual(text(value, "The reason for a manual check"));
            default -> throw fail(key, "Unknown key '" + kind + "'.", Names.suggest(kind, KINDS));
        };
    }

    private List<TestRef> tests(Node node) {
        List<Node> items = node instanceof SequenceNode sequence ? sequence.getValue() : List.of(node);
        if (items.isEmpty()) {
            throw fail(node, "The list of tests is empty.", PROOF_FIX);
        }
        return items.stream().map(this::test).toList();
    }

    private TestRef test(Node node) {
        count(node);
        TestRef test = node instanceof MappingNode
                ? yaml.partAs(node, TestRef.class)
                : new TestRef(text(node, "A test's name"), null);
        if (test.name().isBlank()) {
            throw fail(node, "A test's name is empty.", "Write the name that the test report shows.");
        }
        return test;
    }

    private String text(Node node, String subject) {
        count(node);
        if (node instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
            return scalar.getValue().strip();
        }
        throw fail(node, subject + " must be text, and not empty.", "Write it, in quotes if it holds symbols.");
    }

    private void count(Node node) {
        if (++entries > MAX_ENTRIES) {
            throw fail(node, "The map expands to more than " + MAX_ENTRIES + " entries.", "Use fewer aliases.");
        }
    }

    private PlumbException fail(Node at, String message, String fix) {
        return new PlumbException(yaml.error(at, message, fix));
    }
}
