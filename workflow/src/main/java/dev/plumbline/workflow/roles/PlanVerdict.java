package dev.plumbline.workflow.roles;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.MergePlan;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.Tasks;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Flow;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Layout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Whether the planner left a plan that can be tested, built and merged. */
record PlanVerdict(Change change, RoleResult result) {
    Outcome decide() {
        Layout layout = change.layout();
        Path root = change.worktree().folder();
        List<Diagnostic> problems = new ArrayList<>();
        Size size = requireNonNullElse(change.state().change().size(), result.size());
        Flow flow = Flow.of(size);
        for (String file : flow.design()
                ? List.of(layout.proposal(), layout.design(), layout.tasks())
                : List.of(layout.proposal(), layout.tasks())) {
            String text = Files.isRegularFile(root.resolve(file)) ? TextFiles.read(root.resolve(file)) : "";
            if (text.isBlank()) {
                problems.add(Diagnostic.error(
                                "ARTIFACT_MISSING", "The planner left this file missing or empty.", "Write it.")
                        .at(file));
            } else if (file.equals(layout.tasks()) && Tasks.parse(text).isEmpty()) {
                problems.add(
                        Diagnostic.error("ARTIFACT_MISSING", "The file has no task.", "Write each as '- [ ] 1.1 ...'.")
                                .at(file));
            }
        }
        result.routes().stream()
                .filter(route -> !route.matches("/\\S*"))
                .forEach(route -> problems.add(Diagnostic.error(
                        "BAD_RESULT", "'" + route + "' is no route of the app.", "Write it like /cart.")));
        List<ScenarioId> scenarios;
        try {
            MergePlan specPlan = flow.deltas() == Flow.Deltas.REQUIRED
                    ? change.specsIn(root).plan(change.id())
                    : change.specPlanIn(root);
            if (flow.deltas() == Flow.Deltas.NONE && !specPlan.summary().isEmpty()) {
                problems.add(Diagnostic.error(
                                "DELTA_UNEXPECTED",
                                "A " + Names.of(size)
                                        + " change alters no behaviour, so no test would prove its deltas.",
                                "Remove them or, if behaviour does change, use the size normal.")
                        .at(layout.deltas()));
            }
            scenarios = specPlan.scenariosToProve();
        } catch (PlumbException e) {
            return Outcome.failed(
                    Step.PLANNER,
                    Stream.concat(problems.stream(), e.diagnostics().stream()).toList());
        }
        for (Facts.ExistingBehaviour declared : result.existingBehaviour()) {
            if (scenarios.stream().filter(declared::names).count() != 1) {
                problems.add(Diagnostic.error(
                        "BAD_RESULT",
                        "existing_behaviour names '" + declared.scenario()
                                + "', which is not exactly one new or changed scenario.",
                        Names.suggest(
                                declared.scenario(),
                                scenarios.stream().map(ScenarioId::toString).toList())));
            }
        }
        if (!problems.isEmpty()) {
            return Outcome.failed(Step.PLANNER, problems);
        }
        var plan = new Facts.Plan(size, result.routes(), result.existingBehaviour(), result.testsToEdit());
        return Outcome.passed(Names.of(size) + ", " + Names.count(scenarios.size(), "scenario") + " to prove")
                .learning(change.facts().with(keepingUsedEdits(plan)));
    }

    /** A second plan cannot withdraw a permission that was already used: the reviewer must still see it. */
    private Facts.Plan keepingUsedEdits(Facts.Plan plan) {
        Set<String> edited = Set.copyOf(Edit.paths(change.changeset()));
        Stream<Facts.TestEdit> used = change.facts().plan().testsToEdit().stream()
                .filter(earlier -> edited.contains(earlier.file()) && !plan.allowsEditing(earlier.file()));
        return new Facts.Plan(
                plan.size(),
                plan.routes(),
                plan.existingBehaviour(),
                Stream.concat(plan.testsToEdit().stream(), used).toList());
    }
}
