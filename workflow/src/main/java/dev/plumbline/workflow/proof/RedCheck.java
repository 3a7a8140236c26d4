package dev.plumbline.workflow.proof;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.specs.Evidence;
import dev.plumbline.specs.Proof;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestRef;
import dev.plumbline.workflow.state.Facts.ScenarioProof;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Sees each scenario's proof fail on the base plus the tester's files, whatever else has been written since. */
public final class RedCheck {
    private static final String NOT_RED = "TEST_NOT_RED";

    private final Change change;
    private final List<Edit> testerEdits;
    private final List<Diagnostic> problems = new ArrayList<>();
    private final List<ScenarioProof> proof = new ArrayList<>();

    public RedCheck(Change change) {
        this.change = change;
        Set<String> testerFiles = Set.copyOf(change.facts().testerFiles());
        testerEdits = change.changeset().stream()
                .filter(edit -> testerFiles.contains(edit.path())
                        || Layout.isWithin(edit.path(), change.layout().folder()))
                .toList();
    }

    public Outcome perform() {
        TestRun base = new Baseline(change).testRun();
        change.cleanCheckout().switchTo(change.base(), change.baseWith(testerEdits));
        Coverage coverage;
        try {
            coverage = Coverage.read(change);
        } catch (PlumbException e) {
            return Outcome.failed(Step.PLANNER, e.diagnostics());
        }
        if (!coverage.gaps().isEmpty()) {
            return Outcome.failed(Step.TESTER, coverage.gaps());
        }
        TestRun run = TestRun.in(change.cleanCheckout(), change.config().testing());
        // Tests that do not compile yet leave no report.
        if (run.trouble() != null && !(run.lacksOnlyReport() && !run.ran().succeeded())) {
            return Outcome.failed(Step.TESTER, List.of(run.trouble()));
        }
        Set<String> passing = new AppCheck(change).passing(coverage.walkthroughs());
        coverage.proofs().forEach((scenario, offered) -> {
            switch (offered) {
                case Proof.Tests(var tests) -> judge(scenario, tests, run, base);
                case Proof.Manual(var reason) ->
                    proof.add(new ScenarioProof(scenario.toString(), ScenarioProof.Kind.MANUAL, List.of(reason)));
                case Proof.Walkthrough(var file) -> note(scenario, List.of(file), !passing.contains(file), false);
            }
        });
        if (change.flow().reproduction()
                && problems.isEmpty()
                && proof.stream().noneMatch(each -> each.kind() == ScenarioProof.Kind.SEEN_RED)) {
            judgeReproduction(run, base);
        }
        if (!problems.isEmpty()) {
            return Outcome.failed(Step.TESTER, problems);
        }
        long red = proof.stream()
                .filter(each -> each.kind() != ScenarioProof.Kind.EXISTING && each.kind() != ScenarioProof.Kind.MANUAL)
                .count();
        return Outcome.passed(red + " of " + Names.count(proof.size(), "scenario") + " seen failing")
                .learning(change.facts().withProof(proof));
    }

    /** A file that does not load, which a report lists under its own name, shows nothing about the bug. */
    private void judgeReproduction(TestRun run, TestRun base) {
        List<String> failing = run.beyond(base, TestCase.Outcome.FAILED).stream()
                .filter(test ->
                        testerEdits.stream().noneMatch(edit -> test.name().endsWith(edit.path())))
                .map(TestCase::id)
                .toList();
        if (failing.isEmpty()) {
            problems.add(Diagnostic.error(
                    NOT_RED,
                    "No test fails on the bug.",
                    "Write one that loads today, and fails on the wrong behaviour that the request describes."));
        } else {
            proof.add(new ScenarioProof("The reported bug", ScenarioProof.Kind.REPRODUCED, failing));
        }
    }

    private void judge(ScenarioId scenario, List<TestRef> tests, TestRun run, TestRun base) {
        Evidence evidence = run.results().evidenceFor(tests);
        for (TestRef test : evidence.absent()) {
            if (run.ran().succeeded()
                    || !(isInTesterFiles(test) || !base.results().matching(test).isEmpty())) {
                problems.add(Coverage.unproven(
                        scenario, "The test report has no test named '" + test.name() + "'." + hint(test, run)));
                return;
            }
        }
        boolean didNotLoad = evidence.absent().stream()
                .anyMatch(test -> base.results().matching(test).isEmpty()
                        || change.facts().plan().retires(test.name()));
        note(scenario, tests.stream().map(TestRef::name).toList(), evidence.failed(), didNotLoad);
    }

    private void note(ScenarioId scenario, List<String> names, boolean failed, boolean didNotLoad) {
        if (failed) {
            proof.add(new ScenarioProof(scenario.toString(), ScenarioProof.Kind.SEEN_RED, names));
        } else if (change.facts().plan().isExisting(scenario)) {
            proof.add(new ScenarioProof(scenario.toString(), ScenarioProof.Kind.EXISTING, names));
        } else if (didNotLoad) {
            proof.add(new ScenarioProof(scenario.toString(), ScenarioProof.Kind.DID_NOT_LOAD, names));
        } else {
            problems.add(Diagnostic.error(
                            NOT_RED,
                            "'" + String.join("', '", names)
                                    + "' did not fail without the implementation, and so proves nothing about it.",
                            "Assert the new behaviour, and skip nothing. If the product already behaves so, only the planner can declare "
                                    + "that: answer with an 'artifact' blocker.")
                    .at(scenario.toString()));
        }
    }

    /** A test that could not load is not in the report, so its name must at least stand in what the tester wrote. */
    private boolean isInTesterFiles(TestRef test) {
        String written = testerEdits.stream()
                .filter(edit -> !Layout.isWithin(edit.path(), change.layout().folder()))
                .map(edit -> edit.path() + "\n" + change.blob(edit.after()))
                .collect(joining("\n"))
                .toLowerCase(Locale.ROOT);
        return Arrays.stream(test.name().toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"))
                .allMatch(written::contains);
    }

    private static String hint(TestRef test, TestRun run) {
        return Names.nearest(
                        test.name(),
                        run.results().cases().stream().map(TestCase::name).toList())
                .map(name -> " The nearest is '" + name + "'.")
                .orElse("");
    }
}
