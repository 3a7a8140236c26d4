package dev.plumbline.workflow.delivery;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Digest;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.specs.Tasks;
import dev.plumbline.workflow.proof.TestFiles;
import dev.plumbline.workflow.roles.Exceptions;
import dev.plumbline.workflow.roles.Ownership;
import dev.plumbline.workflow.state.Delivery;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Flow;
import dev.plumbline.workflow.state.Question;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Layout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The definition of done. Each item is worked out anew from git and the record; none is taken from an earlier phase's word. */
public record Checklist(Change change) {

    /** {@code fault} is null where the item holds. */
    public record Item(
            String code, String promise, @Nullable String fault) {}

    public List<Item> evaluate() {
        Facts facts = change.facts();
        String seal = change.seal();
        Map<String, Supplier<Stream<String>>> checks = new LinkedHashMap<>();
        checks.put("Every task is ticked", this::openTasks);
        checks.put(
                "The tests passed in a clean checkout of these files",
                () -> unless(
                        facts.isVerified(seal)
                                && !change.state().delivery().upkeep().unproven(),
                        "They have not run on these files."));
        checks.put("Protected tests and settings are intact", this::tamperedFiles);
        checks.put("Every new or changed scenario has its proof", this::unprovenScenarios);
        checks.put(
                "The review accepted it, and ruled on every exception",
                () -> facts.review() == null
                        ? Stream.of("There is no accepting review.")
                        : Exceptions.withoutRuling(change).stream());
        checks.put("The deltas merge into the specs, and no conflict is left", this::mergeFaults);
        checks.put("What a person must still try is in the manual test plan", this::missingTestPlan);
        checks.put(
                "No question holds it up",
                () -> change.state().openQuestions().stream()
                        .filter(question -> question.priority() == Question.Priority.P0)
                        .map(Question::describe));
        checks.put(
                "What was reviewed is what is delivered",
                () -> Drift.check(change, true).stream()
                        .flatMap(drift -> drift.problems().stream())
                        .map(Diagnostic::message));
        List<Item> items = new ArrayList<>();
        checks.forEach((promise, check) -> items.add(new Item("DOD_" + (items.size() + 1), promise, faultOf(check))));
        return items;
    }

    public static List<Diagnostic> failures(List<Item> items) {
        return items.stream()
                .filter(item -> item.fault() != null)
                .map(item -> Diagnostic.error(
                        item.code(),
                        item.promise() + ": no. " + item.fault(),
                        "Go on with 'plumb run', or see 'plumb change show'."))
                .toList();
    }

    /** The tester's files without the build files, which the implementer may extend. */
    public static String digestOfTests(Change change) {
        TestFiles files = TestFiles.of(change);
        String folder = change.layout().folder();
        return Digest.of(change.changeset().stream()
                        .filter(edit -> change.facts().testerFiles().contains(edit.path())
                                || edit.path().equals(change.layout().coverage()))
                        .filter(edit -> Layout.isWithin(edit.path(), folder)
                                ? edit.path().equals(change.layout().coverage())
                                : !files.isBuildFile(edit.path()))
                        .map(edit -> edit.path().replace(folder, "") + edit.after())
                        .sorted()
                        .collect(joining()))
                .substring(0, 16);
    }

    private static @Nullable String faultOf(Supplier<Stream<String>> check) {
        try {
            return check.get()
                    .limit(5)
                    .reduce((first, next) -> first + " " + next)
                    .orElse(null);
        } catch (PlumbException e) {
            if (e.has(Deadline.CANCELLED)) {
                throw e;
            }
            return e.diagnostics().getFirst().message();
        }
    }

    private Stream<String> openTasks() {
        return committed(change.layout().tasks())
                .map(text ->
                        Tasks.parse(text).stream().filter(task -> !task.done()).map(task -> "Open: " + task.text()))
                .orElseGet(() -> Stream.of("There is no tasks.md."));
    }

    private Stream<String> tamperedFiles() {
        Delivery.Guard guard = change.state().delivery().guard();
        var ownership = new Ownership(change);
        SpecStore specs = change.specsIn(change.worktree().folder());
        Stream<String> others = change.changeset().stream()
                .filter(edit -> !Layout.isWithin(edit.path(), change.layout().folder())
                        && !(change.isArchived() && specs.isTruth(edit.path())))
                .filter(edit -> !change.facts().testerFiles().contains(edit.path())
                        && !guard.byPeople().contains(edit.path()))
                .filter(edit -> ownership.judge(Step.IMPLEMENTER, edit).isPresent())
                .map(edit -> edit.path() + " is protected.");
        return Stream.concat(
                others,
                unless(
                        guard.tests() == null || guard.tests().equals(digestOfTests(change)),
                        "The tests are not those that were seen red."));
    }

    private Stream<String> unprovenScenarios() {
        Set<String> proven = change.facts().proof().stream()
                .map(Facts.ScenarioProof::scenario)
                .collect(Collectors.toSet());
        return change.specPlanIn(change.worktree().folder()).scenariosToProve().stream()
                .map(ScenarioId::toString)
                .filter(scenario -> !proven.contains(scenario))
                .map(scenario -> scenario + " has none.");
    }

    private Stream<String> mergeFaults() {
        boolean hasDeltas =
                !change.specPlanIn(change.worktree().folder()).summary().isEmpty();
        return Stream.concat(
                unless(hasDeltas || change.flow().deltas() != Flow.Deltas.REQUIRED, "There are no deltas."),
                new Conflicts(change)
                        .check().stream()
                                .flatMap(open -> open.problems().stream())
                                .map(problem -> problem.target() + " has a conflict."));
    }

    private Stream<String> missingTestPlan() {
        Facts.Review review = change.facts().review();
        return unless(
                !change.config()
                                .testing()
                                .manualPlan()
                                .isDue(review != null
                                        && review.rulings().stream().anyMatch(Facts.Ruling::manual))
                        || committed(change.layout().testPlan()).isPresent(),
                "There is no test-plan.md.");
    }

    private Optional<String> committed(String path) {
        return change.project().git().ask("cat-file", "blob", change.checkpoint() + ":" + path);
    }

    private static Stream<String> unless(boolean holds, String fault) {
        return holds ? Stream.empty() : Stream.of(fault);
    }
}
