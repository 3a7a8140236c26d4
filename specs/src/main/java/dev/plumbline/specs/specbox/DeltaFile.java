package dev.plumbline.specs.specbox;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.specs.model.Delta;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.Scenario;
import dev.plumbline.specs.model.Titles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;

/** A YAML delta: a code, header keys to set, and the sections renamed, removed, modified and added. */
final class DeltaFile {
    private static final List<String> SECTIONS = List.of("renamed", "removed", "modified", "added");

    private final YamlFile yaml;
    private final List<Diagnostic> faults;
    private final Text code;
    private final List<Feature.Group> groups = new ArrayList<>();
    private final Map<Integer, Node> assertionsByStart = new HashMap<>();
    private final Feature asFeature;
    private final Delta delta;

    /** Fails if the text has not the shape of a delta; lesser faults go to {@code faults}. */
    DeltaFile(String file, String text, List<Diagnostic> faults) {
        this.faults = faults;
        yaml = new YamlFile(text, file, "DELTA_INVALID");
        Node root = yaml.root();
        allowOnly(
                root,
                Stream.of(List.of("code"), Header.KEYS, SECTIONS)
                        .flatMap(List::stream)
                        .toList());
        code = yaml.required(root, "code");
        if (!code.value().matches(Rules.CODE_PATTERN)) {
            throw yaml.fail(root, "'" + code.value() + "' cannot be a code.", Rules.CODE_ADVICE);
        }
        if (!List.of("", "Functional", "Visual")
                .contains(yaml.optional(root, "type").value())) {
            error(
                    "DELTA_INVALID",
                    yaml.optional(root, "type").line(),
                    "This is not a type.",
                    "Use Functional or Visual.");
        }
        List<Delta.Rename> renamed = renamed();
        List<Delta.Mention> removed = new ArrayList<>();
        List<Delta.Trim> trimmed = new ArrayList<>();
        readRemoved(removed, trimmed);
        List<Requirement> modified = underNewTitles(requirements("modified"), renamed);
        delta = new Delta(
                code.value(), file, text, renamed, removed, trimmed, modified, List.of(), requirements("added"));
        asFeature = new Feature(
                file,
                code,
                yaml.optional(root, "feature"),
                yaml.optional(root, Feature.DESCRIPTION),
                Feature.definitions(yaml),
                groups);
        if (Header.of(yaml).isEmpty() && SECTIONS.stream().noneMatch(this::has)) {
            error("DELTA_EMPTY", 1, "The delta changes nothing.", "Add one of " + String.join(", ", SECTIONS) + ".");
        }
    }

    static Delta empty(Delta like, String text) {
        return new Delta(
                like.capability(), like.file(), text, List.of(), List.of(), List.of(), List.of(), List.of(), List.of());
    }

    YamlFile yaml() {
        return yaml;
    }

    Text code() {
        return code;
    }

    Delta delta() {
        return delta;
    }

    /** What it would put into the truth, for the rules to check. */
    Feature asFeature() {
        return asFeature;
    }

    /** For a capability that exists, whose header is merged like its groups. */
    Delta withHeader() {
        List<Requirement> modified = new ArrayList<>(delta.modified());
        Header.units(yaml).stream().filter(unit -> !unit.statement().isEmpty()).forEach(modified::add);
        return new Delta(
                delta.capability(),
                delta.file(),
                delta.text(),
                delta.renamed(),
                delta.removed(),
                delta.trimmed(),
                modified,
                delta.added(),
                delta.extended());
    }

    /** An assertion as it goes into the truth, with any keys of the user's own. */
    Map<String, Object> fieldsOf(Scenario scenario) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put(scenario.planned() ? Feature.PROPOSE : Feature.ASSERT, scenario.name());
        if (!scenario.text().isEmpty()) {
            fields.put(Feature.DESCRIPTION, scenario.text());
        }
        Map<String, Object> others =
                yaml.fields(assertionsByStart.get(scenario.span().start()));
        others.keySet().removeAll(Set.of(Feature.ASSERT, Feature.PROPOSE, Feature.DESCRIPTION));
        fields.putAll(others);
        return fields;
    }

    /** What is wrong with it, given that no feature has its code. */
    List<Diagnostic> faultsAsNew() {
        String subject = "No feature has the code '" + code.value() + "', so this delta creates one";
        List<Diagnostic> found = new ArrayList<>();
        if (asFeature.title().value().isBlank()) {
            found.add(Diagnostic.error(
                    "DELTA_NEW_TITLE",
                    subject + ", but it has no title.",
                    "Add 'feature: TITLE', or correct the code."));
        }
        if (has("renamed") || has("removed") || has("modified")) {
            found.add(Diagnostic.error(
                    "DELTA_NEW_OP", subject + " and can only add.", "Use 'added' alone, or correct the code."));
        }
        if (!has("added")) {
            found.add(
                    Diagnostic.error("DELTA_NEW_EMPTY", subject + ", but it adds no group.", "Put one under 'added'."));
        }
        if (asFeature.description().value().isBlank()) {
            found.add(Diagnostic.warning(
                    "DELTA_NEW_PURPOSE", subject + " with no purpose.", "Add 'description: WHAT IT IS FOR'."));
        }
        return found.stream().map(fault -> fault.at(yaml.file(), code.line())).toList();
    }

    private boolean has(String section) {
        Node value = yaml.value(yaml.root(), section);
        return value != null && YamlFile.children(value).findAny().isPresent();
    }

    private List<Delta.Rename> renamed() {
        return yaml.items(yaml.value(yaml.root(), "renamed"), "'renamed'").stream()
                .map(item -> new Delta.Rename(mention(yaml.required(item, "from")), mention(yaml.required(item, "to"))))
                .toList();
    }

    private void readRemoved(List<Delta.Mention> removed, List<Delta.Trim> trimmed) {
        for (NodeTuple entry :
                yaml.entries(yaml.value(yaml.root(), "removed"), "'removed'").values()) {
            Delta.Mention group = mention(Feature.key(yaml, entry));
            Node details = entry.getValueNode();
            // A misspelt 'asserts' would take the whole group.
            allowOnly(details, List.of("reason", "migration", "asserts"));
            if (yaml.optional(details, "reason").value().isBlank()) {
                warn("DELTA_REMOVE_REASON", group.line(), "No reason is given for the removal.", "Add 'reason: WHY'.");
            }
            List<Text> asserts = yaml.texts(yaml.value(details, "asserts"), "'asserts'");
            if (!asserts.isEmpty()) {
                trimmed.add(new Delta.Trim(
                        group, asserts.stream().map(DeltaFile::mention).toList()));
            } else if (yaml.entries(details, "This").containsKey("asserts")) {
                error(
                        "DELTA_INVALID",
                        group.line(),
                        "'asserts' names no assertion.",
                        "List some, or leave the key out to remove the group.");
            } else {
                removed.add(group);
            }
        }
    }

    private List<Requirement> requirements(String section) {
        yaml.entries(yaml.value(yaml.root(), section), "'" + section + "'").values().stream()
                .flatMap(entry -> yaml.items(entry.getValueNode(), "A group").stream())
                .forEach(item -> assertionsByStart.put(yaml.start(item), item));
        List<Requirement> requirements = new ArrayList<>();
        for (Feature.Group group : Feature.groups(yaml, section)) {
            Map<String, Feature.Assertion> distinct = new LinkedHashMap<>();
            for (Feature.Assertion assertion : group.assertions()) {
                Text title = assertion.title();
                if (distinct.putIfAbsent(Titles.key(title.value()), assertion) != null) {
                    warn(
                            "DELTA_ASSERT_DUPLICATE",
                            title.line(),
                            "'" + title.value() + "' is given twice; the first counts.",
                            "Keep one.");
                }
            }
            if (distinct.isEmpty()) {
                error(
                        "DELTA_GROUP_EMPTY",
                        group.title().line(),
                        "'" + group.title().value() + "' has no assertion.",
                        "Add '- assert: TEXT', or list the group under 'removed'.");
            }
            groups.add(new Feature.Group(group.title(), List.copyOf(distinct.values()), group.span()));
            requirements.add(groups.getLast().asRequirement());
        }
        return requirements;
    }

    private List<Requirement> underNewTitles(List<Requirement> modified, List<Delta.Rename> renamed) {
        Map<String, String> newTitles = new HashMap<>();
        renamed.forEach(rename ->
                newTitles.put(Titles.key(rename.from().name()), rename.to().name()));
        renamed.forEach(rename -> newTitles.remove(Titles.key(rename.to().name())));
        List<Requirement> usable = new ArrayList<>();
        for (Requirement group : modified) {
            String title = newTitles.get(Titles.key(group.name()));
            if (title == null) {
                usable.add(group);
            } else {
                error(
                        "DELTA_MODIFY_RENAMED",
                        group.span().line(),
                        "This delta renames '" + group.name() + "'.",
                        "Call it '" + title + "' here.");
            }
        }
        return usable;
    }

    private void allowOnly(Node mapping, List<String> keys) {
        yaml.entries(mapping, "This").forEach((key, entry) -> {
            if (!keys.contains(key)) {
                throw yaml.fail(entry.getKeyNode(), "A delta has no key '" + key + "' here.", Names.suggest(key, keys));
            }
        });
    }

    private static Delta.Mention mention(Text text) {
        return new Delta.Mention(text.value(), text.line());
    }

    private void error(String fault, int line, String message, String fix) {
        faults.add(Diagnostic.error(fault, message, fix).at(yaml.file(), line));
    }

    private void warn(String fault, int line, String message, String fix) {
        faults.add(Diagnostic.warning(fault, message, fix).at(yaml.file(), line));
    }
}
