package dev.plumbline.workflow.plan;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.specs.plan.PlanFile;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.plan.Execution;
import dev.plumbline.workflow.state.plan.PlanEvent;
import dev.plumbline.workflow.state.plan.TaskState;
import dev.plumbline.workflow.state.plan.TaskState.Stage;
import dev.plumbline.workflow.store.Change;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Leaves the loop: brings the merged tasks into the change's worktree, and says whether all are done or who must act. */
record Closing(Change change) {

    Outcome perform() {
        Execution execution = change.state().execution();
        String head = requireNonNull(execution.head());
        var source = new PlanSource(change);
        // The loop's commits have the ticks of the time when it was opened.
        change.adopt(
                head,
                change.editsBetween(change.checkpoint(), head).stream()
                        .filter(edit -> !edit.path().equals(change.layout().tasks()))
                        .toList());
        if (!source.isAlone()) {
            change.write(change.layout().tasks(), PlanFile.ticked(source.text(), source.name(), doneIds(execution)));
        }
        return verdict(execution).after(Event.Executed.of(new PlanEvent.Closed()));
    }

    static Set<String> doneIds(Execution execution) {
        return execution.tasks().stream()
                .filter(task -> task.isDone() && !task.isFinal())
                .map(TaskState::id)
                .collect(Collectors.toSet());
    }

    private static Outcome verdict(Execution execution) {
        List<TaskState> blocked = execution.tasks().stream()
                .filter(task -> task.stage() == Stage.BLOCKED)
                .toList();
        List<Diagnostic> questions = Stream.concat(
                        execution.notes().undecided().stream()
                                .map(conflict -> asking("PLAN_CONFLICT", conflict.describe())),
                        execution.tasks().stream()
                                .flatMap(task -> stepsForPerson(task).stream()
                                        .map(step -> asking(
                                                "STEP_FOR_PERSON", task.name() + " has a step for you: " + step))))
                .toList();
        List<Diagnostic> reasons = Stream.concat(
                        blocked.stream().flatMap(task -> task.feedback().stream()), questions.stream())
                .toList();
        if (reasons.isEmpty()) {
            return Outcome.passed(Names.count(doneIds(execution).size(), "task") + " done");
        }
        return blocked.stream()
                .flatMap(task -> gaveUp(task).flatMap(report -> Optional.ofNullable(report.owner())).stream())
                .min(Comparator.naturalOrder())
                .map(owner -> Outcome.failed(owner, reasons))
                .orElseGet(() -> Outcome.stuck(
                        blocked.stream().allMatch(task -> gaveUp(task).isPresent()), reasons));
    }

    /** Present if the task is blocked by its implementer's own word, and not by a check. */
    private static Optional<TaskState.Report> gaveUp(TaskState task) {
        return Optional.ofNullable(task.report())
                .filter(report -> task.feedback()
                        .getFirst()
                        .code()
                        .equals("TASK_" + report.status().name()));
    }

    private static List<String> stepsForPerson(TaskState task) {
        return switch (task.stage()) {
            case PERSON_FIRST -> task.planned().before();
            case PERSON_LAST -> task.planned().after();
            default -> List.of();
        };
    }

    private static Diagnostic asking(String code, String message) {
        return new Diagnostic(Diagnostic.Severity.ERROR, code, message, null, null);
    }
}
