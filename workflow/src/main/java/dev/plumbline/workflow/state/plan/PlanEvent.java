package dev.plumbline.workflow.state.plan;

import dev.plumbline.core.Diagnostic;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that happened in the per-task loop. */
public sealed interface PlanEvent {

    /** The plan was read, at the start or after a person or an earlier phase stepped in. */
    record Opened(String digest, String head, List<TaskState> tasks, boolean hasSpec, List<String> remarks)
            implements PlanEvent {}

    /** The loop was left; it starts again by reading the plan. */
    record Closed() implements PlanEvent {}

    record Surveyed(List<Notes.Ruling> conflicts) implements PlanEvent {}

    record Noted(Notes notes) implements PlanEvent {}

    record JobsChosen(int jobs) implements PlanEvent {}

    /** An implementer answered, and its work is the commit {@code tip}. */
    record Reported(String task, TaskState.Report report, String tip) implements PlanEvent {}

    /** An agent's answer or edits broke a rule. */
    record Refused(String task, List<Diagnostic> problems) implements PlanEvent {}

    /** Plumbline ran the tests on the task's tip; {@code faults} is null if none was found. */
    record Tested(String task, @Nullable String faults) implements PlanEvent {}

    /** {@code addressed} are the markers of open findings that the reviewer saw fixed. */
    record Reviewed(String task, Set<String> addressed, List<Finding.Found> found) implements PlanEvent {}

    /** By marker. A finding that stays open blocks the task. */
    record Adjudicated(String task, Map<String, Verdict> verdicts) implements PlanEvent {
        public record Verdict(Finding.State state, String reason) {}
    }

    record Merged(String task, String head) implements PlanEvent {}

    /** The task does not fit the tasks that were merged while it ran. */
    record Clashed(String task, Diagnostic reason) implements PlanEvent {}
}
