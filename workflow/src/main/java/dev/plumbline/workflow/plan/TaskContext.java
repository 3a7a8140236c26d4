package dev.plumbline.workflow.plan;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.specs.plan.PlanTask;
import dev.plumbline.workflow.proof.TestFiles;
import dev.plumbline.workflow.roles.Assignment;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.plan.Execution;
import dev.plumbline.workflow.state.plan.PlanEvent;
import dev.plumbline.workflow.state.plan.TaskState;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Lane;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One task, as it stood when a piece of work on it was started. */
record TaskContext(Change change, Execution execution, TaskState task) {

    /** A task that began anew has new conversations. */
    String job(String activity) {
        String id = task.isFinal() ? task.id() : "t" + task.id().replaceAll("[^\\p{L}\\p{N}.]", "_");
        int restarts = task.effort().restarts();
        return id + (restarts == 0 ? "" : "-again" + restarts) + "-" + activity;
    }

    Lane lane() {
        return change.lane(task.lane());
    }

    /** Empty for the final review. */
    Optional<PlanTask> planTask() {
        return new PlanSource(change)
                .parse().tasks().stream()
                        .filter(each -> each.id().equals(task.id()))
                        .findFirst();
    }

    /** The commit that the task's work is judged against. */
    String start() {
        return task.isFinal() ? change.base() : task.work().base();
    }

    Optional<Outcome> prepareLane() {
        TestFiles files = TestFiles.of(change);
        return lane().take(job(task.work().base()), task.work().tip(), files::isBuildFile)
                .map(failure -> Outcome.interrupted(List.of(failure)));
    }

    Config.Tier tierOf(String role, Config.Tier usual) {
        return change.config().runner().roleProfiles().getOrDefault(role, usual);
    }

    Outcome refused(List<Diagnostic> problems) {
        List<Diagnostic> masked = problems.stream().map(change.redactor()::mask).toList();
        return new Outcome("", List.of(new Event.Executed(new PlanEvent.Refused(task.id(), masked), masked)));
    }

    /** Judges the answer of an agent that may not write. */
    <R extends Record> Outcome judgeReader(Assignment.Answer answer, Class<R> shape, Function<R, Outcome> verdict) {
        return new Reader(change, lane().worktree(), task.work().tip()).judge(answer, shape, verdict, this::refused);
    }
}
