package dev.plumbline.specs;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.model.Titles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** A change's {@code coverage.yaml}: capability, requirement, scenario, and then its {@link Proof}. */
public final class CoverageMap {
    public static final String FILE = "coverage.yaml";

    private static final List<String> LEVELS = List.of("capability", "requirement", "scenario");
    private static final List<String> KINDS = List.of("tests", "walkthrough", "manual");
    private static final String PROOF_FIX = "Give it one of 'tests: [NAME]', 'walkthrough: FILE' or 'manual: REASON'.";

    /** Aliases can multiply a few lines into billions of entries. */
    private static final int MAX_ENTRIES = 200_000;

    /** A long text counts as an entry for each so many characters, since an alias can repeat it too. */
    private static final int CHARACTERS_PER_ENTRY = 200;

    /** Where YAML needs a plain space, and takes a no-break space, as pasted from a page, for part of a name. */
    private static final Pattern LAYOUT = Pattern.compile(
            "(?m)^[\\h-]++|:\\h++$|(?:(?<=[\\h{,])|^)(?:name|file|level|tests|walkthrough|manual):\\h++");

    private static final Pattern ODD_SPACE = Pattern.compile("[\\h&&[^ \\t]]");

    /** A scenario's proof, and the line on which the map gives it. */
    public record Entry(Proof proof, int line) {}

    /** {@code level}, such as unit or e2e, is a note for readers. */
    public record ListedTest(
            String name, @Nullable String file, @Nullable String level) {}

    private final Yaml yaml;
    private final Map<ScenarioId, Entry> proofs = new HashMap<>();
    private int entries;

    private CoverageMap(Yaml yaml) {
        this.yaml = yaml;
    }

    /** An empty map if the change has none. */
    public static CoverageMap read(Path root, String changeFolder) {
        String file = changeFolder + "/" + FILE;
        return parse(Files.exists(root.resolve(file)) ? TextFiles.read(root.resolve(file)) : "", file);
    }

    public static CoverageMap parse(String yamlText, String sourceName) {
        String text = LAYOUT.matcher(yamlText)
                .replaceAll(layout -> ODD_SPACE.matcher(layout.group()).replaceAll(" "));
        var map = new CoverageMap(new Yaml(text, sourceName, "COVERAGE_INVALID"));
        map.yaml.root().ifPresent(root -> map.read(root, List.of()));
        return map;
    }

    public Optional<Proof> proofOf(ScenarioId id) {
        return Optional.ofNullable(proofs.get(id.key())).map(Entry::proof);
    }

    /** By {@link ScenarioId#key()}. */
    public Map<ScenarioId, Entry> entries() {
        return Collections.unmodifiableMap(proofs);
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
            } else if (proofs.put(
                            new ScenarioId(longer.get(0), longer.get(1), longer.get(2)),
                            new Entry(
                                    proof(name, entry),
                                    entry.getKeyNode()
                                                    .getStartMark()
                                                    .orElseThrow()
                                                    .getLine()
                                            + 1))
                    != null) {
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
        if (node instanceof MappingNode mapping) {
            mapping.getValue().forEach(field -> count(field.getValueNode()));
            ListedTest test = yaml.partAs(node, ListedTest.class);
            if (Titles.squeeze(test.name()).isEmpty()) {
                throw fail(node, "A test's name is empty.", "Write the name that the test report shows.");
            }
            return new TestRef(Titles.squeeze(test.name()), test.file() == null ? null : Titles.squeeze(test.file()));
        }
        String name = text(node, "A test's name");
        if (node instanceof ScalarNode scalar && scalar.isPlain() && name.matches("name:[^:].*")) {
            throw fail(node, "'name:' is read as part of the test's name.", "Put a plain space after the colon.");
        }
        return new TestRef(name, null);
    }

    private String text(Node node, String subject) {
        count(node);
        if (node instanceof ScalarNode scalar
                && !Titles.squeeze(scalar.getValue()).isEmpty()) {
            return Titles.squeeze(scalar.getValue());
        }
        throw fail(node, subject + " must be text, and not empty.", "Write it, in quotes if it holds symbols.");
    }

    private void count(Node node) {
        entries += node instanceof ScalarNode scalar ? 1 + scalar.getValue().length() / CHARACTERS_PER_ENTRY : 1;
        if (entries > MAX_ENTRIES) {
            throw fail(node, "The map expands to more than " + MAX_ENTRIES + " entries.", "Use fewer aliases.");
        }
    }

    private PlumbException fail(Node at, String message, String fix) {
        return new PlumbException(yaml.error(at, message, fix));
    }
}
