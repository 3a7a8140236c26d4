package dev.plumbline.workflow.proof;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.specs.Evidence;
import dev.plumbline.specs.Proof;
import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestRef;
import dev.plumbline.workflow.state.Facts.ScenarioProof;
import dev.plumbline.workflow.store.Change;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Judges one revision's tests against the base and the coverage map. A failure is excused only if the test both passes
 * and fails at the base, and can still pass here. A scenario's own tests and new tests are never excused.
 */
final class Verification {
    private final Change change;
    private final Coverage coverage;
    private final Revision revision;
    private final TestRun run;
    private final Map<String, TestCase> moved;
    private BaseRuns base;

    private final Set<String> ownTests = new HashSet<>();
    private final Set<String> faults = new LinkedHashSet<>();
    private final Set<String> failedTests = new TreeSet<>();
    private final List<Diagnostic> misnamed = new ArrayList<>();
    private final Set<String> flaky = new TreeSet<>();
    private final Set<String> retried = new TreeSet<>();

    /**
     * @param failedTests the ids of the tests that the faults are about
     * @param misnamed what is wrong with the coverage map
     * @param flaky the ids of the excused tests
     * @param retried the ids of old tests that passed on their runner's own retry, and are not known to be flaky
     */
    record Result(
            TestRun run,
            Set<String> faults,
            Set<String> failedTests,
            List<Diagnostic> misnamed,
            Set<String> flaky,
            Set<String> retried) {}

    private Verification(Coverage coverage, Revision revision) {
        this.coverage = coverage;
        this.revision = revision;
        change = revision.change();
        BaseRuns asNamedThen = new Baseline(change).runs();
        run = revision.test();
        moved = new DeclaredEdits(change).moved(asNamedThen, run);
        base = asNamedThen.renamed(moved);
    }

    /**
     * Without faults, the revision is the last that ran in the clean checkout.
     *
     * @param suspects tests that failed in an earlier verification, and so must now pass every time
     */
    static Result of(Coverage coverage, Revision revision, Set<String> suspects) {
        var it = new Verification(coverage, revision);
        it.judge(suspects);
        return new Result(it.run, it.faults, it.failedTests, it.misnamed, it.flaky, it.retried);
    }

    private void judge(Set<String> suspects) {
        if (run.trouble() != null) {
            faults.add(run.trouble().message());
            return;
        }
        judgeScenarios();
        judgeReproductions();
        Set<String> retired = new DeclaredEdits(change).retired(base);
        base.lostIn(run).stream()
                .filter(id -> !retired.contains(id))
                .forEach(id -> faults.add("'" + id + "' passed at the base and no longer runs"));
        List<TestCase> doubtful = judgeFailures();
        if (faults.isEmpty() && failedOutsideTests()) {
            faults.add("No test failed, but the test command " + run.ran().ending());
        }
        askBaseAbout(doubtful);
        Set<String> steady = new HashSet<>(suspects);
        steady.retainAll(run.ids(test -> test.outcome() == TestCase.Outcome.PASSED));
        steady.removeAll(base.flaky());
        rerun(doubtful, steady);
    }

    private void judgeScenarios() {
        misnamed.addAll(coverage.gaps());
        coverage.proofs().forEach((scenario, proof) -> {
            Evidence evidence = run.results().evidenceFor(proof instanceof Proof.Tests(var tests) ? tests : List.of());
            evidence.found().forEach(test -> ownTests.add(test.id()));
            evidence.notPassed().forEach(test -> blame(test, ""));
            for (TestRef test : evidence.absent()) {
                if (seenAs(ScenarioProof.Kind.SEEN_RED)
                        .anyMatch(seen -> seen.scenario().equals(scenario.toString()))) {
                    faults.add("'" + test.name() + "' did not run");
                } else {
                    misnamed.add(
                            Coverage.unproven(scenario, "The tests pass, but none is named '" + test.name() + "'."));
                }
            }
        });
    }

    private void judgeReproductions() {
        Set<String> passing = run.ids(test -> test.outcome() == TestCase.Outcome.PASSED);
        seenAs(ScenarioProof.Kind.REPRODUCED)
                .flatMap(seen -> seen.by().stream())
                .forEach(id -> {
                    ownTests.add(id);
                    if (!passing.contains(id)) {
                        faults.add("'" + id + "' reproduces the bug and does not pass");
                    }
                });
    }

    /** Gives the failures of old tests, which may turn out to be flaky. */
    private List<TestCase> judgeFailures() {
        Set<String> old = base.passing().keySet();
        Set<String> knownFlaky = base.flaky();
        List<TestCase> doubtful = new ArrayList<>();
        for (TestCase test : base.newFailuresIn(run)) {
            if (ownTests.contains(test.id()) || !old.contains(test.id())) {
                blame(test, "");
            } else if (test.passedOnRetry()) {
                (knownFlaky.contains(test.id()) ? flaky : retried).add(test.id());
            } else {
                doubtful.add(test);
            }
        }
        return doubtful;
    }

    /** Work that goes back anyway is not worth a rerun. */
    private void askBaseAbout(List<TestCase> doubtful) {
        while (faults.isEmpty() && !unexplained(doubtful).isEmpty()) {
            Optional<BaseRuns> more = new Baseline(change).again();
            if (more.isEmpty()) {
                break;
            }
            base = more.get().renamed(moved);
        }
        int runs = base.runs().size();
        unexplained(doubtful)
                .forEach(test -> blame(test, runs == 1 ? "" : " (it never failed in " + runs + " runs at the base)"));
    }

    private List<TestCase> unexplained(List<TestCase> failures) {
        Set<String> knownFlaky = base.flaky();
        return failures.stream().filter(test -> !knownFlaky.contains(test.id())).toList();
    }

    /** Until each flaky test has passed once, and for as long as is allowed if some must be shown to be steady. */
    private void rerun(List<TestCase> doubtful, Set<String> steady) {
        List<TestCase> awaited = new ArrayList<>(doubtful);
        int left = change.config().testing().flakyReruns();
        for (; left > 0 && faults.isEmpty() && !(awaited.isEmpty() && steady.isEmpty()); left--) {
            TestRun again = revision.test();
            if (again.trouble() != null) {
                faults.add(again.trouble().message());
            }
            again.with(TestCase.Outcome.FAILED)
                    .filter(test -> ownTests.contains(test.id()) || steady.contains(test.id()))
                    .forEach(test -> blame(test, " (it passes only sometimes)"));
            Set<String> failing = again.ids(TestRun::hasOnlyFailed);
            Set<String> passing = again.ids(TestRun::hasPassed);
            awaited.removeIf(test -> passing.contains(test.id()) && !failing.contains(test.id()));
        }
        if (faults.isEmpty()) {
            awaited.forEach(test -> blame(test, " (it is flaky at the base, but never passes with this change)"));
        }
        doubtful.forEach(test -> flaky.add(test.id()));
    }

    private void blame(TestCase test, String remark) {
        faults.add(test.describeFault() + remark);
        failedTests.add(test.id());
    }

    /** A command that already failed in this way at the base is not the change's fault. */
    private boolean failedOutsideTests() {
        TestRun then = base.first();
        boolean testsExplainIt = run.with(TestCase.Outcome.FAILED).findAny().isPresent();
        boolean baseFailedAlike = then.with(TestCase.Outcome.FAILED).findAny().isEmpty()
                && !then.results().cases().isEmpty()
                && Objects.equals(run.ran().exitCode(), then.ran().exitCode());
        return !run.ran().succeeded() && !testsExplainIt && !baseFailedAlike;
    }

    private Stream<ScenarioProof> seenAs(ScenarioProof.Kind kind) {
        return change.facts().proof().stream().filter(seen -> seen.kind() == kind);
    }
}
