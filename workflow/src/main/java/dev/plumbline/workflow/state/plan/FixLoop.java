package dev.plumbline.workflow.state.plan;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.workflow.state.plan.Finding.Severity;
import dev.plumbline.workflow.state.plan.Finding.State;
import dev.plumbline.workflow.state.plan.TaskState.Stage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One task's findings, and the rounds that they get: each is one fix, a test run and a review of that fix. */
final class FixLoop {
    private Execution now;
    private TaskState task;

    FixLoop(Execution now, String id) {
        this.now = now;
        task = now.task(id);
    }

    Execution tested(@Nullable String faults) {
        boolean wasFailing = open().anyMatch(finding -> finding.severity() == Severity.FAILING);
        if (faults != null) {
            if (!wasFailing) {
                add(new Finding.Found(
                        Severity.FAILING, faults.lines().findFirst().orElse(""), false));
            }
            return nextRound(List.of(Diagnostic.error("TESTS_FAILED", faults, "Make these pass in a clean checkout.")));
        }
        now = now.closing(
                task.id(),
                finding -> finding.severity() == Severity.FAILING
                        ? finding.closed(State.FIXED, task.work().tip())
                        : finding);
        // What a reviewer has seen is not worth a second look.
        return task.work().tip().equals(task.work().reviewed())
                ? afterReview()
                : now.with(task.at(Stage.REVIEW, List.of()));
    }

    Execution reviewed(Set<String> addressed, List<Finding.Found> found) {
        TaskState.Commits commits = task.work();
        boolean first = commits.reviewed() == null;
        now = now.closing(
                task.id(),
                finding -> addressed.contains(finding.marker()) ? finding.closed(State.FIXED, commits.tip()) : finding);
        found.forEach(this::add);
        task = task.with(new TaskState.Commits(commits.base(), commits.tip(), commits.tip()));
        if (first && task.isFinal()) {
            task = task.with(
                    task.effort().rounds(task.effort().round(), task.effort().round() + 1));
            // Its one fix takes the minor findings along.
            if (open().anyMatch(finding -> finding.severity() != Severity.MINOR)) {
                return nextRound(List.of());
            }
        }
        return afterReview();
    }

    Execution adjudicated(Map<String, PlanEvent.Adjudicated.Verdict> verdicts) {
        now = now.closing(
                task.id(),
                finding -> Optional.ofNullable(verdicts.get(finding.marker()))
                        .map(verdict -> finding.closed(verdict.state(), verdict.reason()))
                        .orElse(finding));
        List<Diagnostic> blocking = open().map(finding -> new Diagnostic(
                        Diagnostic.Severity.ERROR,
                        "FINDING_BLOCKS",
                        (finding.text() + " " + finding.detail()).strip(),
                        finding.marker(),
                        null))
                .toList();
        return now.with(task.at(blocking.isEmpty() ? Stage.MERGE : Stage.BLOCKED, blocking));
    }

    private Execution afterReview() {
        now = now.closing(
                task.id(),
                finding -> finding.severity() == Severity.MINOR ? finding.closed(State.DEFERRED, "") : finding);
        return open().findAny().isEmpty() ? now.with(task.at(Stage.MERGE, List.of())) : nextRound(List.of());
    }

    /** Failing tests are no matter of opinion, so they get no adjudication. */
    private Execution nextRound(List<Diagnostic> failingTests) {
        TaskState.Effort effort = task.effort();
        if (effort.round() < effort.lastRound()) {
            return now.with(
                    task.at(Stage.IMPLEMENT, failingTests).with(effort.rounds(effort.round() + 1, effort.lastRound())));
        }
        return now.with(task.at(failingTests.isEmpty() ? Stage.ADJUDICATE : Stage.BLOCKED, failingTests));
    }

    private void add(Finding.Found found) {
        Finding finding = Finding.next(now.findings(), task, found);
        now = now.withFindings(
                Stream.concat(now.findings().stream(), Stream.of(finding)).toList());
        if (found.planMandated()) {
            now = now.with(now.notes()
                    .plus(Notes.ruled(List.of(new Notes.Ruling(
                            task.id(),
                            "",
                            "",
                            "The plan dictates the defect " + finding.marker()
                                    + ". The spec outranks the plan, so it is to be fixed.")))));
        }
    }

    private Stream<Finding> open() {
        return now.openFindings(task.id()).stream();
    }
}
