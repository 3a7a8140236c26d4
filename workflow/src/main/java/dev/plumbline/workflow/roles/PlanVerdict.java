package dev.plumbline.workflow.roles;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.MergePlan;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.Tasks;
import dev.plumbline.specs.plan.PlanFile;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Flow;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Phase;
import dev.plumbline.workflow.state.Question;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Layout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Whether the planner left a proposal, or a plan that can be tested, built and merged. */
record PlanVerdict(Change change, Step step, RoleResult result) {

    Outcome decide() {
        ChangeState state = change.state();
        // Questions of the proposal stay open unless the plan asks them again.
        Facts facts = change.facts()
                .withQuestions(
                        result.questions().isEmpty()
                                ? change.facts().questions().stream()
                                        .filter(question -> question.priority() != Question.Priority.P0)
                                        .toList()
                                : result.questions());
        List<Diagnostic> halting = result.questions().stream()
                .filter(question -> question.priority() == Question.Priority.P0
                        && !state.history().hasAnswerTo(question))
                .map(question -> new Diagnostic(
                        Diagnostic.Severity.ERROR,
                        "QUESTION_OPEN",
                        question.describe(),
                        null,
                        "Run 'plumb change resume " + change.id() + " --answer " + question.id() + "=...'."))
                .toList();
        if (!halting.isEmpty()) {
            return Outcome.stuck(true, halting).learning(facts);
        }
        Size size = step == Step.PLANNER && state.change().size() == null
                ? requireNonNullElse(result.size(), state.size())
                : state.size();
        Facts planned = facts.with(planOf(size));
        Optional<Phase> missed = change.flowOf(size).missedIn(change.flow());
        if (missed.isPresent()) {
            return new Outcome(
                            Names.of(size) + ", so " + missed.get().name() + " comes first",
                            List.of(new Event.Rewound(missed.get().name())))
                    .learning(planned);
        }
        if (step == Step.PLANNER) {
            return checkPlan(planned);
        }
        List<Diagnostic> problems = missing(List.of(change.layout().proposal()));
        return problems.isEmpty() ? Outcome.passed("proposed").learning(planned) : Outcome.failed(step, problems);
    }

    private Outcome checkPlan(Facts planned) {
        Layout layout = change.layout();
        Size size = planned.plan().size();
        Flow flow = change.flowOf(size);
        List<Diagnostic> problems = missing(
                flow.design()
                        ? List.of(layout.proposal(), layout.design(), layout.tasks())
                        : List.of(layout.proposal(), layout.tasks()));
        result.routes().stream()
                .filter(route -> !route.matches("/\\S*"))
                .forEach(route -> problems.add(Diagnostic.error(
                        "BAD_RESULT", "'" + route + "' is no route of the app.", "Write it like /cart.")));
        MergePlan specPlan;
        try {
            Path root = change.worktree().folder();
            if (problems.isEmpty() && flow.phaseOf(Step.TASKS).step() == Step.TASKS) {
                // The loop reads it only after the tests are written, which is late to find a duplicate id.
                var _ = PlanFile.parse(TextFiles.read(root.resolve(layout.tasks())), layout.tasks());
            }
            specPlan = flow.deltas() == Flow.Deltas.REQUIRED
                    ? change.specsIn(root).plan(change.id())
                    : change.specPlanIn(root);
        } catch (PlumbException e) {
            problems.addAll(e.diagnostics());
            return Outcome.failed(step, problems);
        }
        if (flow.deltas() == Flow.Deltas.NONE && !specPlan.summary().isEmpty()) {
            problems.add(Diagnostic.error(
                            "DELTA_UNEXPECTED",
                            "A " + Names.of(size) + " change alters no behaviour, so no test would prove its deltas.",
                            "Remove them or, if behaviour does change, use the size normal.")
                    .at(layout.deltas()));
        }
        List<ScenarioId> scenarios = specPlan.scenariosToProve();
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
        return problems.isEmpty()
                ? Outcome.passed(Names.of(size) + ", " + Names.count(scenarios.size(), "scenario") + " to prove")
                        .learning(planned)
                : Outcome.failed(step, problems);
    }

    private List<Diagnostic> missing(List<String> files) {
        List<Diagnostic> problems = new ArrayList<>();
        for (String file : files) {
            Path path = change.worktree().folder().resolve(file);
            String text = Files.isRegularFile(path) ? TextFiles.read(path) : "";
            if (text.isBlank()) {
                problems.add(Diagnostic.error(
                                "ARTIFACT_MISSING", "The planner left this file missing or empty.", "Write it.")
                        .at(file));
            } else if (file.equals(change.layout().tasks()) && Tasks.parse(text).isEmpty()) {
                problems.add(
                        Diagnostic.error("ARTIFACT_MISSING", "The file has no task.", "Write each as '- [ ] 1.1 ...'.")
                                .at(file));
            }
        }
        return problems;
    }

    private Facts.Plan planOf(Size size) {
        Facts.Plan earlier = change.facts().plan();
        // A second plan cannot withdraw a permission that was already used: the reviewer must still see it.
        Set<String> edited = Set.copyOf(Edit.paths(change.changeset()));
        Stream<Facts.TestEdit> used = earlier.testsToEdit().stream()
                .filter(edit -> edited.contains(edit.file())
                        && result.testsToEdit().stream()
                                .noneMatch(again -> again.file().equals(edit.file())));
        // Work that has proved harder than planned does not get a weaker model.
        Facts.Complexity stated = requireNonNullElse(result.complexity(), earlier.complexity());
        boolean workHasBegun = edited.stream()
                .anyMatch(path -> !Layout.isWithin(path, change.layout().folder()));
        return new Facts.Plan(
                size,
                workHasBegun ? Collections.max(List.of(stated, earlier.complexity())) : stated,
                result.routes(),
                result.existingBehaviour(),
                Stream.concat(result.testsToEdit().stream(), used).toList(),
                result.toCheck(),
                result.wiring(),
                result.deviations().isEmpty()
                        ? earlier.deviations()
                        : result.deviations().stream()
                                .map(each -> ("The plan departs from \"" + each.text() + "\": " + each.decision() + " "
                                                + each.reason())
                                        .strip())
                                .toList());
    }
}
