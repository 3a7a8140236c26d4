package dev.plumbline.workflow.proof;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Capture;
import dev.plumbline.specs.Tasks;
import dev.plumbline.specs.TestCase;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Checkout;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Layout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Sees the finished work pass in a clean checkout, and seals what it saw. */
public record GreenCheck(Change change) {
    static final String TESTS_FAILED = "TESTS_FAILED";

    private static final int MOST_TESTS_LISTED = 20;

    public Outcome perform() {
        Revision work = Revision.of(change, change.checkpoint());
        work.checkOut();
        Coverage coverage = Coverage.read(change);
        List<Diagnostic> problems = new ArrayList<>(openTasks());
        problems.addAll(pathsIntoWorktree());
        Verification.Result tests = Verification.of(coverage, work, suspects());
        if (!tests.faults().isEmpty()) {
            noteSuspects(tests.failedTests());
            problems.addFirst(Diagnostic.error(
                    TESTS_FAILED, evidence(tests), "Change the product code until these pass in a clean checkout."));
        }
        if (!problems.isEmpty()) {
            return Outcome.failed(Step.IMPLEMENTER, problems);
        }
        if (!tests.misnamed().isEmpty()) {
            return Outcome.failed(Step.TESTER, tests.misnamed());
        }
        AppCheck.Result app = new AppCheck(change).perform(coverage.walkthroughs());
        if (!app.problems().isEmpty()) {
            return Outcome.failed(Step.IMPLEMENTER, app.problems());
        }
        return withoutAddedTests(coverage, tests).orElseGet(() -> passed(tests, app));
    }

    private Outcome passed(Verification.Result tests, AppCheck.Result app) {
        Folders.delete(suspectsFile());
        int passed = (int) tests.run().with(TestCase.Outcome.PASSED).count();
        List<String> gaps = Stream.concat(
                        app.gaps().stream(),
                        tests.retried().stream()
                                .map(id ->
                                        "'" + id + "' passed only on its runner's retry, and needed none at the base."))
                .toList();
        Facts facts = change.facts()
                .with(new Facts.Verified(change.seal(), passed, app.pages(), gaps, List.copyOf(tests.flaky())));
        change.write(change.layout().proof(), ProofReport.markdown(facts));
        return Outcome.passed(Names.count(passed, "test") + " passing"
                        + part(tests.flaky(), "flaky test", " excused")
                        + part(app.pages(), "page", " clean in the browser")
                        + part(gaps, "gap", ""))
                .learning(facts);
    }

    /**
     * A new file among the tests can take the place of a helper, a library or the product itself, in ways that differ
     * with each language. None of them survives a run without those files.
     */
    private Optional<Outcome> withoutAddedTests(Coverage coverage, Verification.Result with) {
        List<Edit> changeset = change.changeset();
        List<Edit> added = addedTests(changeset);
        if (added.isEmpty()) {
            return Optional.empty();
        }
        List<Edit> rest = new ArrayList<>(changeset);
        rest.removeAll(Set.copyOf(added));
        Verification.Result without = Verification.of(coverage, Revision.baseWith(change, rest), Set.of());
        with.flaky().addAll(without.flaky());
        if (without.faults().isEmpty()) {
            return Optional.of(without.misnamed())
                    .filter(misnamed -> !misnamed.isEmpty())
                    .map(misnamed -> Outcome.failed(Step.TESTER, misnamed));
        }
        return Optional.of(
                Outcome.failed(
                        Step.IMPLEMENTER,
                        List.of(
                                Diagnostic.error(
                                        TESTS_FAILED,
                                        "The protected tests pass only with the files that were added among them:\n"
                                                + listed(Edit.paths(added)) + "\nWithout those:\n" + evidence(without),
                                        "Make them pass through product code alone. If they need such a file, answer with an 'artifact' blocker."))));
    }

    /** The implementer's. There are none to tell apart once it has moved protected tests, as the planner declared. */
    private List<Edit> addedTests(List<Edit> changeset) {
        TestFiles files = TestFiles.of(change);
        List<Edit> tests = changeset.stream()
                .filter(edit -> files.isTest(edit.path())
                        && !Layout.isWithin(edit.path(), change.layout().folder())
                        && !change.facts().testerFiles().contains(edit.path()))
                .toList();
        if (tests.isEmpty() || tests.stream().anyMatch(edit -> edit.after() == null)) {
            return List.of();
        }
        String lists = changeset.stream()
                .filter(edit -> TestFiles.listsTests(edit.path()) && !files.isTest(edit.path()))
                .map(edit -> change.blob(edit.after()))
                .collect(joining("\n"));
        return tests.stream()
                .filter(edit -> edit.before() == null && !change.facts().plan().allowsEditing(edit.path()))
                .filter(edit -> !lists.contains(new TestSource(edit.path(), "").stem()))
                .toList();
    }

    /** A path or link into the worktree would bring its ignored files into the clean checkout. */
    private List<Diagnostic> pathsIntoWorktree() {
        String worktree = change.worktree().folder().toString();
        return change
                .project()
                .git()
                .fields("diff-tree", "-r", "-z", "--name-only", "-S" + worktree, change.base(), change.checkpoint())
                .stream()
                .filter(path -> !Layout.isWithin(path, change.layout().folder()))
                .map(path -> Diagnostic.error(
                                TESTS_FAILED,
                                "This file points into the worktree, which nobody else will have.",
                                "Commit what it needs, and use a relative path.")
                        .at(path))
                .toList();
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

    /** The tests that failed since the last verification that passed. Else trying again would be a way to pass. */
    private Set<String> suspects() {
        return Files.exists(suspectsFile()) ? Set.of(Json.MAPPER.readValue(suspectsFile(), String[].class)) : Set.of();
    }

    private void noteSuspects(Set<String> failed) {
        Set<String> all = new TreeSet<>(suspects());
        all.addAll(failed);
        AtomicFiles.write(suspectsFile(), Json.compact(all));
    }

    private Path suspectsFile() {
        return change.cache().resolve("failed-tests.json");
    }

    private static String evidence(Verification.Result tests) {
        Checkout.Ran ran = tests.run().ran();
        boolean outputHelps = !ran.succeeded() && tests.run().trouble() == null;
        return listed(tests.faults()) + (outputHelps ? "\nThe output ends:\n" + Capture.tail(ran.output()) : "");
    }

    static String listed(Collection<String> lines) {
        String shown = lines.stream().limit(MOST_TESTS_LISTED).collect(joining("\n"));
        return lines.size() <= MOST_TESTS_LISTED
                ? shown
                : shown + "\nand " + (lines.size() - MOST_TESTS_LISTED) + " more";
    }

    private static String part(Collection<?> things, String noun, String rest) {
        return things.isEmpty() ? "" : ", " + Names.count(things.size(), noun) + rest;
    }
}
