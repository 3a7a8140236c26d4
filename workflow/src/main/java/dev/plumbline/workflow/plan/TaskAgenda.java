package dev.plumbline.workflow.plan;

import dev.plumbline.workflow.roles.Work;
import dev.plumbline.workflow.state.plan.Execution;
import dev.plumbline.workflow.state.plan.TaskState;
import dev.plumbline.workflow.store.Change;
import java.util.List;
import java.util.Optional;

/** What the per-task loop can start now. */
public record TaskAgenda(Change change) {

    /** Never empty: when no task can go on, the loop is closed. */
    public List<Work> due() {
        Execution execution = change.state().execution();
        if (execution.opened() == null) {
            return List.of(new Work.Check("read-plan", new Opening(change)::perform));
        }
        if (!execution.surveyed()) {
            return List.of(new Work.Agent(new Survey(change)));
        }
        List<Work> due = execution.tasks().stream()
                .flatMap(task -> workOn(execution, task).stream())
                .toList();
        return due.isEmpty() ? List.of(new Work.Check("tasks", new Closing(change)::perform)) : due;
    }

    private Optional<Work> workOn(Execution execution, TaskState task) {
        var context = new TaskContext(change, execution, task);
        return Optional.ofNullable(
                switch (task.stage()) {
                    case IMPLEMENT -> new Work.Agent(new Implementation(context));
                    case TEST -> new Work.Check(context.job("test"), new TaskChecks(context)::test);
                    case REVIEW -> new Work.Agent(new Review(context));
                    case ADJUDICATE -> new Work.Agent(new Adjudication(context));
                    case MERGE ->
                        execution.mayMerge(task)
                                ? new Work.Check(context.job("merge"), new TaskChecks(context)::merge)
                                : null;
                    case PENDING, PERSON_FIRST, PERSON_LAST, BLOCKED, DONE -> null;
                });
    }
}
