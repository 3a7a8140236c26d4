package dev.plumbline.workflow.state.plan;

import dev.plumbline.workflow.state.plan.TaskState.Stage;
import java.util.List;

/** Brings the tasks in line with the plan as it is now, and lets those go on that waited for someone to step in. */
record Reopening(Execution before, PlanEvent.Opened plan) {

    Execution apply() {
        List<TaskState> tasks = plan.tasks().stream().map(this::carriedOver).toList();
        Execution now = before.withTasks(tasks).at(plan.digest(), plan.head(), before.surveyed() || !plan.hasSpec());
        for (TaskState old : before.tasks()) {
            if (tasks.stream().noneMatch(task -> task.id().equals(old.id()) && task.commits() != null)) {
                now = now.closing(
                        old.id(), finding -> finding.closed(Finding.State.REJECTED, "its task was changed or removed"));
            }
        }
        Notes notes = before.notes().plus(Notes.remarked(plan.remarks()));
        return now.with(notes.deciding(
                plan.remarks().isEmpty()
                        ? "A person let the plan stand."
                        : plan.remarks().getLast()));
    }

    private TaskState carriedOver(TaskState fresh) {
        TaskState old = before.tasks().stream()
                .filter(task -> task.id().equals(fresh.id()))
                .findFirst()
                .orElse(null);
        if (old == null) {
            return fresh;
        }
        if (fresh.isDone()) {
            return old.isDone() || old.stage() == Stage.PERSON_LAST ? old.at(Stage.DONE, List.of()) : fresh;
        }
        boolean changed = !old.planned().digest().equals(fresh.planned().digest())
                || (old.isFinal() && old.commits() != null && !plan.head().equals(before.head()));
        if (changed || (old.isDone() && old.commits() == null)) {
            return old.restarted(fresh.planned(), List.of());
        }
        TaskState.Planned now = fresh.planned();
        List<String> stillFirst = old.stage() == Stage.PENDING ? old.planned().before() : List.of();
        TaskState task = old.with(
                new TaskState.Planned(now.id(), now.title(), now.digest(), now.waitsFor(), stillFirst, now.after()));
        int round = task.effort().round();
        return switch (task.stage()) {
            case PERSON_FIRST -> task.at(Stage.PENDING, List.of());
            case PERSON_LAST -> task.at(Stage.DONE, List.of());
            case BLOCKED ->
                task.at(Stage.IMPLEMENT, task.feedback())
                        .with(task.effort().rounds(round, Math.max(task.effort().lastRound(), round + 1)));
            default -> task;
        };
    }
}
