package dev.plumbline.workflow.proof;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Capture;
import dev.plumbline.specs.Evidence;
import dev.plumbline.specs.Proof;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.Tasks;
import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestRef;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Facts.ScenarioProof;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Sees the finished work pass in a clean checkout, and seals what it saw. */
public record GreenCheck(Change change) {
    private static final int MOST_TESTS_LISTED = 20;

    public Outcome perform() {
        TestRun base = new Baseline(change).testRun();
        change.cleanCheckout().switchTo(change.checkpoint(), change.checkpoint());
        Coverage coverage = Coverage.read(change);
        List<Diagnostic> problems = new ArrayList<>(openTasks());
        TestRun run = TestRun.in(change.cleanCheckout(), change.config().testing());
        if (run.trouble() != null) {
            problems.addFirst(testsFailed(run.trouble().message()));
            return Outcome.failed(Step.IMPLEMENTER, problems);
        }
        Set<String> faults = new LinkedHashSet<>();
        run.beyond(base, TestCase.Outcome.FAILED).forEach(test -> faults.add(test.describeFault()));
        faults.addAll(lostSinceBase(run, base));
        faults.addAll(lostReproductions(run));
        List<Diagnostic> misnamed = judgeScenarios(coverage, run, faults);
        if (faults.isEmpty() && failedOutsideTests(run, base)) {
            faults.add("No test failed, but the test command " + run.ran().ending());
        }
        if (!faults.isEmpty()) {
            problems.addFirst(testsFailed(listed(faults)
                    + (run.ran().succeeded()
                            ? ""
                            : "\nThe output ends:\n" + Capture.tail(run.ran().output()))));
        }
        if (!problems.isEmpty()) {
            return Outcome.failed(Step.IMPLEMENTER, problems);
        }
        return misnamed.isEmpty() ? checkApp(run, coverage) : Outcome.failed(Step.TESTER, misnamed);
    }

    private Outcome checkApp(TestRun run, Coverage coverage) {
        AppCheck.Result app = new AppCheck(change).perform(coverage.walkthroughs());
        if (!app.problems().isEmpty()) {
            return Outcome.failed(Step.IMPLEMENTER, app.problems());
        }
        int passed = (int) run.with(TestCase.Outcome.PASSED).count();
        Facts facts = change.facts().with(new Facts.Verified(change.seal(), passed, app.pages(), List.of(), List.of()));
        change.write(change.layout().proof(), ProofReport.markdown(facts));
        String pages =
                app.pages().isEmpty() ? "" : ", " + Names.count(app.pages().size(), "page") + " clean in the browser";
        return Outcome.passed(Names.count(passed, "test") + " passing" + pages).learning(facts);
    }

    /** Adds each mapped test that does not pass to {@code faults}; gives those that no report has ever shown. */
    private List<Diagnostic> judgeScenarios(Coverage coverage, TestRun run, Set<String> faults) {
        List<Diagnostic> misnamed = new ArrayList<>(coverage.gaps());
        coverage.proofs().forEach((scenario, proof) -> {
            Evidence evidence = run.results().evidenceFor(proof instanceof Proof.Tests(var tests) ? tests : List.of());
            evidence.notPassed().forEach(test -> faults.add(test.describeFault()));
            for (TestRef test : evidence.absent()) {
                if (wasSeenRed(scenario)) {
                    faults.add("'" + test.name() + "' did not run");
                } else {
                    misnamed.add(
                            Coverage.unproven(scenario, "The tests pass, but none is named '" + test.name() + "'."));
                }
            }
        });
        return misnamed;
    }

    private List<String> lostReproductions(TestRun run) {
        Set<String> passing = run.countsOf(TestCase.Outcome.PASSED).keySet();
        return change.facts().proof().stream()
                .filter(seen -> seen.kind() == ScenarioProof.Kind.REPRODUCED)
                .flatMap(seen -> seen.by().stream())
                .filter(id -> !passing.contains(id))
                .map(id -> "'" + id + "' reproduces the bug and does not pass")
                .toList();
    }

    private boolean wasSeenRed(ScenarioId scenario) {
        return change.facts().proof().stream()
                .anyMatch(seen ->
                        seen.scenario().equals(scenario.toString()) && seen.kind() == ScenarioProof.Kind.SEEN_RED);
    }

    private List<String> lostSinceBase(TestRun run, TestRun base) {
        Set<TestCase> retired = change.facts().plan().testsToEdit().stream()
                .flatMap(edit -> edit.tests().stream())
                .flatMap(name -> base.results().matching(new TestRef(name, null)).stream())
                .collect(Collectors.toSet());
        Set<String> failing = run.countsOf(TestCase.Outcome.FAILED).keySet();
        return base.beyond(run, TestCase.Outcome.PASSED).stream()
                .filter(test -> !retired.contains(test) && !failing.contains(test.id()))
                .map(test -> "'" + test.id() + "' passed at the base and no longer runs")
                .toList();
    }

    /** A command that already failed in this way at the base is not the change's fault. */
    private static boolean failedOutsideTests(TestRun run, TestRun base) {
        boolean testsExplainIt = run.with(TestCase.Outcome.FAILED).findAny().isPresent();
        boolean baseFailedAlike = base.with(TestCase.Outcome.FAILED).findAny().isEmpty()
                && !base.results().cases().isEmpty()
                && Objects.equals(run.ran().exitCode(), base.ran().exitCode());
        return !run.ran().succeeded() && !testsExplainIt && !baseFailedAlike;
    }

    private List<Diagnostic> openTasks() {
        String file = change.layout().tasks();
        return Tasks.parse(TextFiles.read(change.cleanCheckout().folder().resolve(file))).stream()
                .filter(task -> !task.done())
                .map(task -> Diagnostic.error(
                                "TASKS_REMAINING", "This task is open: " + task.text(), "Do it, then tick it.")
                        .at(file, task.line()))
                .toList();
    }

    private static String listed(Set<String> faults) {
        String shown = faults.stream().limit(MOST_TESTS_LISTED).collect(joining("\n"));
        return faults.size() <= MOST_TESTS_LISTED
                ? shown
                : shown + "\nand " + (faults.size() - MOST_TESTS_LISTED) + " more";
    }

    private static Diagnostic testsFailed(String evidence) {
        return Diagnostic.error(
                "TESTS_FAILED", evidence, "Change the product code until these pass in a clean checkout.");
    }
}
