package dev.plumbline.workflow.proof;

import dev.plumbline.browser.Walkthrough;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.specs.CoverageMap;
import dev.plumbline.specs.Proof;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.TestRef;
import dev.plumbline.workflow.store.Change;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The scenarios that a change must prove, each with what its coverage map offers. */
record Coverage(Map<ScenarioId, Proof> proofs, List<Diagnostic> gaps) {
    static final String UNPROVEN = "SCENARIO_UNPROVEN";

    /** Reads the change's files as they are in the clean checkout. Faults in the deltas are thrown. */
    static Coverage read(Change change) {
        Path root = change.cleanCheckout().folder();
        List<ScenarioId> scenarios = change.specPlanIn(root).scenariosToProve();
        Map<ScenarioId, Proof> proofs = new LinkedHashMap<>();
        List<Diagnostic> gaps = new ArrayList<>();
        try {
            CoverageMap map = CoverageMap.read(root, change.layout().folder());
            for (ScenarioId scenario : scenarios) {
                switch (map.proofOf(scenario).orElse(null)) {
                    case null -> gaps.add(unproven(scenario, "coverage.yaml gives it no test."));
                    case Proof.Walkthrough named -> {
                        Proof.Walkthrough walkthrough =
                                named.locatedIn(root, change.layout().folder());
                        fault(change, walkthrough.file())
                                .ifPresentOrElse(
                                        reason -> gaps.add(unproven(scenario, reason)),
                                        () -> proofs.put(scenario, walkthrough));
                    }
                    case Proof proof -> proofs.put(scenario, proof);
                }
            }
        } catch (PlumbException e) {
            gaps.addAll(e.diagnostics());
            scenarios.forEach(scenario -> gaps.add(unproven(scenario, "coverage.yaml cannot be read.")));
        }
        return new Coverage(proofs, gaps);
    }

    List<TestRef> tests() {
        return proofs.values().stream()
                .flatMap(proof -> proof instanceof Proof.Tests(var tests) ? tests.stream() : Stream.empty())
                .toList();
    }

    Set<String> walkthroughs() {
        return proofs.values().stream()
                .flatMap(proof -> proof instanceof Proof.Walkthrough(var file) ? Stream.of(file) : Stream.empty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Why the walkthrough cannot serve as proof. */
    private static Optional<String> fault(Change change, String file) {
        if (change.config().app().start() == null) {
            return Optional.of("A walkthrough needs app.start in the config.");
        }
        if (file.startsWith("../") || !TestFiles.of(change).isTest(file)) {
            return Optional.of(file + " would not be protected: keep it in the repository, and end its name in .walk.");
        }
        try {
            new Walkthrough(change.cleanCheckout().folder(), file)
                    .check(change.project().caller());
            return Optional.empty();
        } catch (PlumbException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    static Diagnostic unproven(ScenarioId scenario, String reason) {
        return Diagnostic.error(
                        UNPROVEN,
                        reason,
                        "Write a test for it, and list that in coverage.yaml by the name in the test report.")
                .at(scenario.toString());
    }
}
