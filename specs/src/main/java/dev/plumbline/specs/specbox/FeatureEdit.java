package dev.plumbline.specs.specbox;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.specs.model.Edit;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.Scenario;
import dev.plumbline.specs.model.Titles;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.nodes.Node;

/** Works out the data that a feature's file holds after a merge's edits, and has the {@link YamlEditor} write it. */
final class FeatureEdit {
    /** A file with no group and only these keys holds nothing that its deletion would lose. */
    private static final Set<String> BARE = Set.of("feature", "code", "type", Feature.GROUPS);

    private final YamlFile truth;
    private final DeltaFile delta;
    private final List<Edit> edits;
    private final Map<Node, String> newKeys = new HashMap<>();

    FeatureEdit(YamlFile truth, DeltaFile delta, List<Edit> edits) {
        this.truth = truth;
        this.delta = delta;
        this.edits = edits;
    }

    /** The text of a capability that does not exist yet; null if there is none to write. */
    static @Nullable String create(DeltaFile delta, List<Edit> edits, List<Diagnostic> faults) {
        Map<String, Object> groups = added(delta, edits);
        if (groups.isEmpty() && !edits.isEmpty()) {
            // An earlier run of this delta emptied the capability.
            return null;
        }
        faults.addAll(delta.faultsAsNew());
        Map<String, Object> wanted = new LinkedHashMap<>();
        wanted.put("feature", "");
        wanted.put("code", delta.code().value());
        wanted.putAll(Header.of(delta.yaml()));
        wanted.put(Feature.GROUPS, groups);
        return YamlEditor.create(delta.yaml(), wanted);
    }

    /** The new text; null if the file goes. */
    @Nullable
    String apply() {
        Node root = truth.root();
        Node oldGroups = truth.value(root, Feature.GROUPS);
        Map<String, Object> groups = groups(oldGroups);
        Map<String, Object> header = Header.of(delta.yaml());
        header.keySet().removeIf(key -> !Header.isSetBy(edits, key));
        Map<String, Object> old = truth.fields(root);
        Map<String, Object> wanted = new LinkedHashMap<>();
        old.forEach((key, value) -> {
            if (key.equals(Feature.GROUPS)) {
                header.forEach((added, given) -> {
                    if (!old.containsKey(added)) {
                        wanted.put(added, given);
                    }
                });
            }
            wanted.put(key, value);
        });
        wanted.putAll(header);
        if (!groups.isEmpty()) {
            wanted.put(Feature.GROUPS, groups);
        } else if (oldGroups != null && YamlStyle.hasItems(truth.data(oldGroups))) {
            if (BARE.containsAll(wanted.keySet())
                    && !truth.hasComment(0, truth.text().length())) {
                return null;
            }
            Node key = Objects.requireNonNull(truth.entries(root, "This").get(Feature.GROUPS))
                    .getKeyNode();
            if (truth.hasComment(truth.start(key), truth.end(oldGroups))) {
                wanted.put(Feature.GROUPS, groups);
            } else {
                wanted.remove(Feature.GROUPS);
            }
        }
        return wanted.equals(old) ? truth.text() : YamlEditor.edit(truth, wanted, newKeys);
    }

    private Map<String, Object> groups(@Nullable Node oldGroups) {
        Map<String, Edit> byOldName = new HashMap<>();
        for (Edit edit : edits) {
            switch (edit) {
                case Edit.Replace replace -> byOldName.put(replace.before().name(), edit);
                case Edit.Rename rename -> byOldName.put(rename.before().name(), edit);
                case Edit.Remove remove -> byOldName.put(remove.before().name(), edit);
                default -> {}
            }
        }
        Set<String> edited = byOldName.keySet().stream().map(Titles::key).collect(Collectors.toSet());
        Map<String, Object> groups = new LinkedHashMap<>();
        truth.entries(oldGroups, "This").forEach((title, entry) -> {
            Edit edit = byOldName.get(title);
            if (edit == null && edited.contains(Titles.key(title))) {
                throw new PlumbException(Diagnostic.error(
                                "TRUTH_INVALID",
                                "Another group differs from '" + title + "' only in letter case or spacing.",
                                "Retitle one of them, so that a delta can tell them apart.")
                        .at(truth.file(), YamlFile.line(entry.getKeyNode())));
            }
            if (edit == null) {
                groups.put(title, truth.data(entry.getValueNode()));
            } else if (!(edit instanceof Edit.Remove)) {
                newKeys.put(entry.getKeyNode(), edit.name());
                groups.put(
                        edit.name(),
                        edit instanceof Edit.Replace replace
                                ? assertions(replace, truth.items(entry.getValueNode(), "This"))
                                : truth.data(entry.getValueNode()));
            }
        });
        groups.putAll(added(delta, edits));
        return groups;
    }

    private List<Map<String, Object>> assertions(Edit.Replace replace, List<Node> nodes) {
        var untouched = new IdentityHashMap<Scenario, Node>();
        Map<String, Node> byTitle = new HashMap<>();
        for (int i = 0; i < nodes.size(); i++) {
            Scenario scenario = replace.before().scenarios().get(i);
            untouched.put(scenario, nodes.get(i));
            byTitle.putIfAbsent(Titles.key(scenario.name()), nodes.get(i));
        }
        return replace.after().scenarios().stream()
                .map(scenario -> untouched.containsKey(scenario)
                        ? truth.fields(untouched.get(scenario))
                        : reworded(byTitle.get(Titles.key(scenario.name())), scenario))
                .toList();
    }

    /** Keys that the delta does not speak of stay, in their order. */
    private Map<String, Object> reworded(@Nullable Node old, Scenario scenario) {
        Map<String, Object> asked = delta.fieldsOf(scenario);
        String kind = scenario.planned() ? Feature.PROPOSE : Feature.ASSERT;
        Map<String, Object> fields = new LinkedHashMap<>();
        truth.entries(old, "This").forEach((key, entry) -> {
            if (key.equals(Feature.ASSERT) || key.equals(Feature.PROPOSE)) {
                newKeys.put(entry.getKeyNode(), kind);
                fields.put(kind, scenario.name());
            } else if (!key.equals(Feature.DESCRIPTION) || asked.containsKey(key)) {
                fields.put(key, truth.data(entry.getValueNode()));
            }
        });
        fields.putAll(asked);
        return fields;
    }

    private static Map<String, Object> added(DeltaFile delta, List<Edit> edits) {
        Map<String, Object> groups = new LinkedHashMap<>();
        for (Edit edit : edits) {
            if (edit instanceof Edit.Add(Requirement group)) {
                groups.put(
                        group.name(),
                        group.scenarios().stream().map(delta::fieldsOf).toList());
            }
        }
        return groups;
    }
}
