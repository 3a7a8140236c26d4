package dev.plumbline.workflow.proof;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.process.Capture;
import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestRef;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Checkout;
import dev.plumbline.workflow.store.Logs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the tests of one task's commit with those of the commit before it. Plans add and change tests as they go, so
 * this asks only that nothing got worse. Safe to use from several threads, each with a checkout of its own.
 */
public record StepTests(Change change, Checkout checkout) {

    /**
     * What the run showed.
     *
     * @param faults null if there are none
     * @param remarks what is no fault but should be on record
     */
    public record Result(@Nullable String faults, String summary, List<String> remarks) {}

    /** Runs the tests of a commit that later ones will be compared with. */
    public void learn(String commit) {
        var _ = known(commit);
    }

    /** {@code expected} names new tests that may fail. */
    public Result judge(String before, String commit, List<String> expected) {
        TestRun then = known(before);
        TestRun run = run(commit);
        Diagnostic trouble = run.trouble();
        if (trouble != null) {
            // Tests that were written first may not compile until the last task, and a new project starts with none.
            boolean expectedly = then.results().cases().isEmpty()
                    && (!change.facts().testerFiles().isEmpty() || !hasTests(commit));
            return expectedly && run.lacksOnlyReport()
                    ? new Result(null, "no tests can run yet", List.of())
                    : new Result(change.redactor().mask(trouble.message()), "", List.of());
        }
        Set<String> passedBefore = then.ids(TestRun::hasPassed);
        Set<String> excused = new HashSet<>(then.ids(TestRun::hasOnlyFailed));
        excused.addAll(new Baseline(change).runs().flaky());
        run.with(TestCase.Outcome.FAILED)
                .filter(test -> !passedBefore.contains(test.id()) && isExpected(test, run, expected))
                .forEach(test -> excused.add(test.id()));
        List<TestCase> failures = new ArrayList<>(run.results().cases().stream()
                .filter(TestRun::hasOnlyFailed)
                .filter(test -> !excused.contains(test.id()))
                .toList());
        List<String> remarks = new ArrayList<>();
        if (!failures.isEmpty()
                && failures.stream().allMatch(test -> passedBefore.contains(test.id()))
                && change.config().testing().flakyReruns() > 0) {
            Set<String> passing = run(commit).ids(TestRun::hasPassed);
            failures.stream()
                    .filter(test -> passing.contains(test.id()))
                    .forEach(test -> remarks.add("'" + test.id() + "' passes only sometimes."));
            failures.removeIf(test -> passing.contains(test.id()));
        }
        lost(then, run).forEach(id -> remarks.add("'" + id + "' passed before and no longer runs."));
        List<String> faults =
                new ArrayList<>(failures.stream().map(TestCase::describeFault).toList());
        if (!run.ran().succeeded()
                && run.with(TestCase.Outcome.FAILED).findAny().isEmpty()
                && then.ran().succeeded()) {
            faults.add("No test failed, but the test command " + run.ran().ending());
        }
        return new Result(
                faults.isEmpty()
                        ? null
                        : change.redactor()
                                .mask(GreenCheck.listed(faults) + "\nThe output ends:\n"
                                        + Capture.tail(run.ran().output())),
                Names.count(run.with(TestCase.Outcome.PASSED).count(), "test") + " passing",
                remarks.size() <= 5 ? remarks : List.of(GreenCheck.listed(remarks)));
    }

    /** For a reviewer: what passes, what fails and what is gone. */
    public List<String> facts(String before, String commit) {
        TestRun run = known(commit);
        if (run.trouble() != null) {
            return List.of("No tests can run yet.");
        }
        Set<String> failing = run.ids(TestRun::hasOnlyFailed);
        List<String> lost = lost(known(before), run);
        return Stream.of(
                        Names.count(run.with(TestCase.Outcome.PASSED).count(), "test") + " passed.",
                        failing.isEmpty()
                                ? ""
                                : "These fail, as they did before or as the implementer expects:\n"
                                        + GreenCheck.listed(failing),
                        lost.isEmpty() ? "" : "These passed before and no longer run:\n" + GreenCheck.listed(lost))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** In a flow, the tester's tests are red until their task is done, and verify sees that they turn green. */
    private boolean isExpected(TestCase test, TestRun run, List<String> expected) {
        return Stream.concat(expected.stream(), change.facts().proof().stream().flatMap(proof -> proof.by().stream()))
                .anyMatch(name -> name.equals(test.id())
                        || run.results().matching(new TestRef(name, null)).contains(test));
    }

    private boolean hasTests(String commit) {
        return change.project().git().fields("ls-tree", "-r", "-z", "--name-only", commit).stream()
                .anyMatch(TestFiles.of(change)::isTest);
    }

    private static List<String> lost(TestRun then, TestRun run) {
        return new BaseRuns(List.of(then)).lostIn(run);
    }

    private TestRun known(String commit) {
        if (commit.equals(change.base())) {
            return new Baseline(change).runs().first();
        }
        return Logs.read(stored(commit), TestRun.class).orElseGet(() -> run(commit));
    }

    private TestRun run(String commit) {
        try {
            checkout.switchTo(commit, commit);
            TestRun run = TestRun.in(checkout, change.config().testing());
            Diagnostic trouble = run.trouble() == null ? null : run.trouble().withMessage("");
            Logs.write(stored(commit), new TestRun(run.withoutOutput().ran(), run.results(), trouble));
            return run;
        } finally {
            checkout.endPrograms();
        }
    }

    private Path stored(String commit) {
        return change.cache().resolve("tests-" + commit + ".json");
    }
}
