package dev.plumbline.workflow.state.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.workflow.state.plan.TaskState.Stage;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The per-task loop's decisions, as a pure function.
 *
 * @param refusals how often in a row an answer may be refused before a person is asked
 */
public record TaskMachine(int configuredJobs, int refusals) {

    public Execution decide(Execution now, PlanEvent event) {
        Execution next = switch (event) {
            case PlanEvent.Opened opened -> new Reopening(now, opened).apply();
            case PlanEvent.Closed() -> now.at(null, now.head(), now.surveyed());
            case PlanEvent.Surveyed(var conflicts) ->
                now.at(now.opened(), now.head(), true).with(now.notes().plus(Notes.ruled(conflicts)));
            case PlanEvent.Noted(var notes) -> now.with(now.notes().plus(notes));
            case PlanEvent.JobsChosen(var jobs) -> now.withJobs(jobs);
            case PlanEvent.Reported(var id, var report, var tip) -> reported(now, now.task(id), report, tip);
            case PlanEvent.Refused(var id, var problems) -> now.with(refused(now.task(id), problems));
            case PlanEvent.Tested(var id, var faults) -> new FixLoop(now, id).tested(faults);
            case PlanEvent.Reviewed(var id, var addressed, var found) ->
                new FixLoop(now, id).reviewed(addressed, found);
            case PlanEvent.Adjudicated(var id, var verdicts) -> new FixLoop(now, id).adjudicated(verdicts);
            case PlanEvent.Merged(var id, var head) -> merged(now, now.task(id), head);
            case PlanEvent.Clashed(var id, var reason) -> clashed(now, now.task(id), reason);
        };
        return next.isClear() ? scheduled(next) : next;
    }

    /** An implementer that gave up never gets the same dispatch again: it gets more context, a stronger model, or a person. */
    private static Execution reported(Execution now, TaskState before, TaskState.Report report, String tip) {
        TaskState.Commits commits = before.work();
        TaskState task = before.with(report).with(new TaskState.Commits(commits.base(), tip, commits.reviewed()));
        TaskState.Effort effort = task.effort();
        List<Diagnostic> said = List.of(new Diagnostic(
                Diagnostic.Severity.ERROR,
                "TASK_" + report.status().name(),
                task.name() + ": " + report.note(),
                null,
                null));
        return switch (report.status()) {
            case DONE -> now.with(task.at(Stage.TEST, List.of()).with(effort.refused(0)));
            case DONE_WITH_CONCERNS ->
                now.with(task.at(Stage.TEST, List.of()).with(effort.refused(0)))
                        .with(now.notes()
                                .plus(Notes.observed(
                                        List.of(task.name() + ", the implementer's concern: " + report.note()))));
            case NEEDS_CONTEXT ->
                now.with(
                        effort.wide()
                                ? task.at(Stage.BLOCKED, said)
                                : task.at(Stage.IMPLEMENT, said).with(effort.helped(false)));
            case BLOCKED ->
                now.with(
                        effort.lifted() || report.needsPerson() || report.owner() != null
                                ? task.at(Stage.BLOCKED, said)
                                : task.at(Stage.IMPLEMENT, said).with(effort.helped(true)));
        };
    }

    private TaskState refused(TaskState task, List<Diagnostic> problems) {
        int times = task.effort().refusals() + 1;
        return task.with(task.effort().refused(times)).at(times > refusals ? Stage.BLOCKED : task.stage(), problems);
    }

    private static Execution merged(Execution now, TaskState task, String head) {
        return now.at(now.opened(), head, now.surveyed())
                .with(task.at(task.planned().after().isEmpty() ? Stage.DONE : Stage.PERSON_LAST, List.of()));
    }

    /** Every earlier task is merged and no later one can be, so the second attempt cannot clash. */
    private static Execution clashed(Execution now, TaskState task, Diagnostic reason) {
        return now.with(task.restarted(task.planned(), List.of(reason)))
                .with(now.notes()
                        .plus(Notes.observed(List.of(task.name() + " ran again, in sequence: "
                                + reason.message().lines().findFirst().orElse("")))));
    }

    /** Starts the earliest tasks that wait for nothing, while there is room. */
    private Execution scheduled(Execution before) {
        Execution now = before;
        int jobs = requireNonNullElse(now.jobs(), configuredJobs);
        String head = requireNonNull(now.head());
        // That merge takes no time, and a task that starts after it needs no merge of its own.
        if (before.tasks().stream()
                .anyMatch(task -> task.stage() == Stage.MERGE
                        && before.mayMerge(task)
                        && task.work().base().equals(head))) {
            return before;
        }
        for (TaskState task : before.tasks()) {
            if (task.stage() != Stage.PENDING
                    || !task.planned().waitsFor().stream().map(now::task).allMatch(TaskState::isDone)) {
                continue;
            }
            List<Integer> taken = now.tasks().stream()
                    .map(TaskState::lane)
                    .filter(lane -> lane > 0)
                    .toList();
            if (!task.planned().before().isEmpty()) {
                now = now.with(task.at(Stage.PERSON_FIRST, task.feedback()));
            } else if (taken.size() < jobs) {
                int lane = IntStream.iterate(1, n -> n + 1)
                        .filter(n -> !taken.contains(n))
                        .findFirst()
                        .orElseThrow();
                now = now.with(task.startedIn(
                        lane, task.isFinal() ? Stage.TEST : Stage.IMPLEMENT, new TaskState.Commits(head, head, null)));
            }
        }
        return now;
    }
}
