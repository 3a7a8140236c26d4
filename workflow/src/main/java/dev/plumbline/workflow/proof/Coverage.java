package dev.plumbline.workflow.proof;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.CoverageMap;
import dev.plumbline.specs.Proof;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.workflow.store.Change;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The scenarios that a change must prove, each with what its coverage map offers. */
record Coverage(Map<ScenarioId, Proof> proofs, List<Diagnostic> gaps) {
    static final String UNPROVEN = "SCENARIO_UNPROVEN";

    /** Reads the change's files as they are in the clean checkout. Faults in the deltas are thrown. */
    static Coverage read(Change change) {
        Path root = change.cleanCheckout().folder();
        List<ScenarioId> scenarios = change.specsIn(root).plan(change.id()).scenariosToProve();
        String file = change.layout().coverage();
        Map<ScenarioId, Proof> proofs = new LinkedHashMap<>();
        List<Diagnostic> gaps = new ArrayList<>();
        try {
            CoverageMap map =
                    CoverageMap.parse(Files.exists(root.resolve(file)) ? TextFiles.read(root.resolve(file)) : "", file);
            for (ScenarioId scenario : scenarios) {
                switch (map.proofOf(scenario).orElse(null)) {
                    case null -> gaps.add(unproven(scenario, "coverage.yaml gives it no test."));
                    case Proof.Walkthrough _ -> gaps.add(unproven(scenario, "Plumbline cannot replay a walkthrough."));
                    case Proof proof -> proofs.put(scenario, proof);
                }
            }
        } catch (PlumbException e) {
            gaps.addAll(e.diagnostics());
            scenarios.forEach(scenario -> gaps.add(unproven(scenario, "coverage.yaml cannot be read.")));
        }
        return new Coverage(proofs, gaps);
    }

    static Diagnostic unproven(ScenarioId scenario, String reason) {
        return Diagnostic.error(
                        UNPROVEN,
                        reason,
                        "Write a test for it, and list that in coverage.yaml by the name in the test report.")
                .at(scenario.toString());
    }
}
