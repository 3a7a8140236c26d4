package dev.plumbline.workflow.proof;

import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestRef;
import dev.plumbline.specs.TestResults;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Every run of the tests at the base commit so far: the only evidence that a failure is not the change's. */
record BaseRuns(List<TestRun> runs) {
    TestRun first() {
        return runs.getFirst();
    }

    Stream<TestCase> cases() {
        return runs.stream().flatMap(run -> run.results().cases().stream());
    }

    boolean has(TestRef test) {
        return runs.stream().anyMatch(run -> !run.results().matching(test).isEmpty());
    }

    /** The tests that have passed, each with the most namesakes that passed in one run. */
    Map<String, Long> passing() {
        Map<String, Long> most = new LinkedHashMap<>();
        runs.forEach(run -> run.counts(TestRun::hasPassed).forEach((id, count) -> most.merge(id, count, Math::max)));
        return most;
    }

    /** The tests that have both passed and failed. */
    Set<String> flaky() {
        Set<String> flaky = new HashSet<>();
        Map<String, Long> passing = passing();
        for (TestRun run : runs) {
            Map<String, Long> cleanPasses = run.counts(test -> test.outcome() == TestCase.Outcome.PASSED);
            run.with(TestCase.Outcome.FAILED)
                    .map(TestCase::id)
                    .filter(id -> cleanPasses.getOrDefault(id, 0L) < passing.getOrDefault(id, 0L))
                    .forEach(flaky::add);
        }
        return flaky;
    }

    /** The failures of {@code run}, apart from those of tests that never pass at the base either. */
    List<TestCase> newFailuresIn(TestRun run) {
        Map<String, Long> allowance = new HashMap<>();
        runs.forEach(each -> each.counts(test -> test.outcome() == TestCase.Outcome.FAILED)
                .forEach((id, count) -> allowance.merge(id, count, Math::min)));
        allowance.keySet().removeAll(flaky());
        return run.with(TestCase.Outcome.FAILED)
                .filter(test -> allowance.merge(test.id(), -1L, Long::sum) < 0)
                .toList();
    }

    /** The ids of the tests that passed at the base, and in {@code run} neither pass nor fail. */
    List<String> lostIn(TestRun run) {
        Map<String, Long> passes = run.counts(TestRun::hasPassed);
        Set<String> failing = run.ids(TestRun::hasOnlyFailed);
        return passing().entrySet().stream()
                .filter(test -> passes.getOrDefault(test.getKey(), 0L) < test.getValue())
                .map(Map.Entry::getKey)
                .filter(id -> !failing.contains(id))
                .toList();
    }

    /** The same results, under the names that {@code moved} gives for some ids. */
    BaseRuns renamed(Map<String, TestCase> moved) {
        return new BaseRuns(runs.stream()
                .map(run -> new TestRun(
                        run.ran(),
                        new TestResults(run.results().cases().stream()
                                .map(test -> {
                                    TestCase now = moved.getOrDefault(test.id(), test);
                                    return new TestCase(
                                            now.suites(), now.name(), now.file(), test.outcome(), test.message());
                                })
                                .toList()),
                        run.trouble()))
                .toList());
    }
}
