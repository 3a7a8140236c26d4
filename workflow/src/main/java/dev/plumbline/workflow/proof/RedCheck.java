package dev.plumbline.workflow.proof;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.Walkthrough;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sees each scenario's proof fail on the base plus the tester's files, whatever else has been written since. */
public final class RedCheck {
    private static final String NOT_RED = "TEST_NOT_RED";

    private final Change change;
    private final BaseRuns base;
    private final List<Edit> testerEdits;
    private final List<TestSource> sources;
    private final Revision revision;
    private final List<Diagnostic> problems = new ArrayList<>();
    private final List<ScenarioProof> proof = new ArrayList<>();

    public RedCheck(Change change) {
        this.change = change;
        base = new Baseline(change).runs();
        Set<String> testerFiles = Set.copyOf(change.facts().testerFiles());
        testerEdits = change.changeset().stream()
                .filter(edit -> testerFiles.contains(edit.path()) || isInChangeFolder(edit))
                .toList();
        sources = testerEdits.stream()
                .filter(edit -> !isInChangeFolder(edit))
                .map(edit -> new TestSource(edit.path(), change.blob(edit.after())))
                .toList();
        revision = Revision.baseWith(change, testerEdits);
    }

    public Outcome perform() {
        revision.checkOut();
        Coverage coverage;
        try {
            coverage = Coverage.read(change);
        } catch (PlumbException e) {
            return Outcome.failed(Step.PLANNER, e.diagnostics());
        }
        if (!coverage.gaps().isEmpty()) {
            return Outcome.failed(Step.TESTER, coverage.gaps());
        }
        TestRun run = revision.test();
        // Tests that do not compile yet leave no report.
        if (run.trouble() != null && !(run.lacksOnlyReport() && !run.ran().succeeded())) {
            return Outcome.failed(Step.TESTER, List.of(run.trouble()));
        }
        judgeOldTests(run);
        Map<String, Walkthrough.Replay> replays = replay(coverage.walkthroughs());
        boolean needsReproduction = change.flow().reproduction();
        Set<String> unsteady = unsteady(
                run,
                needsReproduction || run.results().evidenceFor(coverage.tests()).failed());
        var isolation = new Isolation(change, testerEdits, sources, run, coverage.tests());
        coverage.proofs().forEach((scenario, offered) -> {
            switch (offered) {
                case Proof.Tests(var tests) -> judge(scenario, tests, run, unsteady, isolation);
                case Proof.Manual(var reason) -> note(scenario, ScenarioProof.Kind.MANUAL, List.of(reason));
                case Proof.Walkthrough(var file) -> judge(scenario, file, replays.get(file));
            }
        });
        if (needsReproduction
                && problems.isEmpty()
                && proof.stream().noneMatch(each -> each.kind() == ScenarioProof.Kind.SEEN_RED)) {
            judgeReproduction(run, unsteady);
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

    /** Adding a line can switch old tests off. Later, that would be blamed on the implementer, who cannot undo it. */
    private void judgeOldTests(TestRun run) {
        Set<String> skipped = run.ids(test -> test.outcome() == TestCase.Outcome.SKIPPED);
        Set<String> retired = new DeclaredEdits(change).retired(base);
        List<String> silenced = base.lostIn(run).stream()
                .filter(id -> skipped.contains(id) && !retired.contains(id))
                .map(id -> "'" + id + "' passed at the base and is now skipped")
                .toList();
        if (!silenced.isEmpty()) {
            problems.add(Diagnostic.error(
                    "PROTECTED_CHANGED", GreenCheck.listed(silenced), "Take back what switches these tests off."));
        }
    }

    /** Empty if the app does not start at the base. */
    private Map<String, Walkthrough.Replay> replay(Set<String> walkthroughs) {
        return new AppCheck(change)
                .replay(walkthroughs)
                .or(() -> {
                    // Some builds compile the tests on their way to the app, and the new ones may not compile yet.
                    Revision.baseWith(
                                    change,
                                    testerEdits.stream()
                                            .filter(edit ->
                                                    isInChangeFolder(edit) || walkthroughs.contains(edit.path()))
                                            .toList())
                            .test();
                    return new AppCheck(change).replay(walkthroughs);
                })
                .orElse(Map.of());
    }

    /** The ids of the tests that can pass without the implementation. A failure is seen twice before it is relied on. */
    private Set<String> unsteady(TestRun run, boolean reliesOnFailures) {
        boolean again = reliesOnFailures && change.config().testing().flakyReruns() > 0;
        Set<String> unsteady = new BaseRuns(again ? List.of(run, revision.test()) : List.of(run)).flaky();
        return Stream.concat(unsteady.stream(), base.flaky().stream()).collect(Collectors.toSet());
    }

    /** A file that does not load shows nothing about the bug. */
    private void judgeReproduction(TestRun run, Set<String> unsteady) {
        List<String> failing = base.newFailuresIn(run).stream()
                .filter(test -> sources.stream().noneMatch(file -> file.isReportedAs(test)))
                .map(TestCase::id)
                .filter(id -> !unsteady.contains(id))
                .toList();
        if (failing.isEmpty()) {
            problems.add(
                    Diagnostic.error(
                            NOT_RED,
                            "No test fails on the bug.",
                            "Write one that loads today, and fails every time on the wrong behaviour that the request describes."));
        } else {
            proof.add(new ScenarioProof("The reported bug", ScenarioProof.Kind.REPRODUCED, failing));
        }
    }

    private void judge(
            ScenarioId scenario, List<TestRef> tests, TestRun run, Set<String> unsteady, Isolation isolation) {
        Evidence evidence = run.results().evidenceFor(tests);
        // A test that could not load is not in the report, so its name must at least stand in what the tester wrote.
        var written = new TestSource(
                "",
                sources.stream().map(file -> file.path() + "\n" + file.text()).collect(joining("\n")));
        for (TestRef test : evidence.absent()) {
            if (run.ran().succeeded() || !(written.mayHold(test.name()) || base.has(test))) {
                problems.add(Coverage.unproven(
                        scenario, "The test report has no test named '" + test.name() + "'." + hint(test, run)));
                return;
            }
        }
        for (TestCase test : evidence.found()) {
            if (unsteady.contains(test.id()) && !change.facts().plan().isExisting(scenario)) {
                problems.add(Diagnostic.error(
                                NOT_RED,
                                "'" + test.id() + "' both passes and fails without the implementation.",
                                "Make it depend on nothing but the behaviour: not on time, order, chance or earlier runs.")
                        .at(scenario.toString()));
                return;
            }
        }
        boolean failed = evidence.found().stream()
                .anyMatch(test -> TestRun.hasOnlyFailed(test) && !unsteady.contains(test.id()));
        boolean didNotLoad = evidence.absent().stream().anyMatch(test -> needsImplementation(test, isolation));
        note(scenario, tests.stream().map(TestRef::name).toList(), failed, didNotLoad);
    }

    /** An old test that is merely kept from running proves nothing, unless the plan has it rewritten. */
    private boolean needsImplementation(TestRef absent, Isolation isolation) {
        if (base.has(absent)) {
            return change.facts().plan().retires(absent.name())
                    || base.runs().stream()
                            .allMatch(run ->
                                    run.results().evidenceFor(List.of(absent)).failed());
        }
        List<TestCase> alone = isolation.resultsOf(absent);
        return alone.isEmpty() || alone.stream().anyMatch(TestRun::hasOnlyFailed);
    }

    private void judge(ScenarioId scenario, String file, Walkthrough.@Nullable Replay replay) {
        Optional<String> wall = replay == null ? Optional.empty() : replay.end().signInWall();
        if (wall.isPresent() && !change.facts().plan().isExisting(scenario)) {
            note(
                    scenario,
                    ScenarioProof.Kind.MANUAL,
                    List.of(file + " could not be seen to fail, because it needs a sign-in: " + wall.get()));
        } else {
            note(scenario, List.of(file), replay != null && replay.failure() != null, replay == null);
        }
    }

    private void note(ScenarioId scenario, List<String> names, boolean failed, boolean didNotLoad) {
        if (failed) {
            note(scenario, ScenarioProof.Kind.SEEN_RED, names);
        } else if (change.facts().plan().isExisting(scenario)) {
            note(scenario, ScenarioProof.Kind.EXISTING, names);
        } else if (didNotLoad) {
            note(scenario, ScenarioProof.Kind.DID_NOT_LOAD, names);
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

    private void note(ScenarioId scenario, ScenarioProof.Kind kind, List<String> by) {
        proof.add(new ScenarioProof(scenario.toString(), kind, by));
    }

    private boolean isInChangeFolder(Edit edit) {
        return Layout.isWithin(edit.path(), change.layout().folder());
    }

    private static String hint(TestRef test, TestRun run) {
        return Names.nearest(
                        test.name(),
                        run.results().cases().stream().map(TestCase::name).toList())
                .map(name -> " The nearest is '" + name + "'.")
                .orElse("");
    }
}
