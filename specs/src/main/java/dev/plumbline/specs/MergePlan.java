package dev.plumbline.specs;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.specs.model.CapabilityUpdate;
import dev.plumbline.specs.model.Edit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What archiving a change would do to the truth. */
public final class MergePlan {
    private final List<CapabilityUpdate> updates;
    private final List<Diagnostic> warnings;
    private final Map<ScenarioId, String> scenarios = new LinkedHashMap<>();
    private final List<String> summary;

    MergePlan(List<CapabilityUpdate> updates, List<Diagnostic> warnings) {
        this.updates = updates;
        this.warnings = warnings;

        var lines = new ArrayList<String>();
        for (CapabilityUpdate update : updates) {
            for (Edit edit : update.edits()) {
                lines.add(update.capability() + ": " + edit.describe());
                edit.scenariosToProve().stream()
                        .filter(scenario -> !scenario.planned())
                        .forEach(scenario -> scenarios.put(
                                new ScenarioId(update.capability(), edit.name(), scenario.name()), scenario.text()));
            }
        }

        summary = List.copyOf(lines);
    }

    public List<CapabilityUpdate> updates() {
        return updates;
    }

    public List<Diagnostic> warnings() {
        return warnings;
    }

    /** The new and changed scenarios; for a requirement of which only the statement changed, all of them. */
    public List<ScenarioId> scenariosToProve() {
        return List.copyOf(scenarios.keySet());
    }

    /** The steps of one of the {@link #scenariosToProve}; may be empty. */
    public String stepsOf(ScenarioId scenario) {
        return scenarios.getOrDefault(scenario, "");
    }

    /** One line for each requirement that the deltas name, such as "cart: added Discount". */
    public List<String> summary() {
        return summary;
    }
}
