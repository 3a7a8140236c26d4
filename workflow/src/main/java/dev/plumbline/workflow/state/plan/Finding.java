package dev.plumbline.workflow.state.plan;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.plumbline.core.data.Default;
import java.util.List;

/**
 * A fault that a review or the tests found.
 *
 * @param marker such as T2.1 for a task's, or I-1 for the final review's
 * @param detail the commit that fixed it, or the reason that it was not fixed
 */
public record Finding(
        String marker,
        String task,
        Severity severity,
        String text,
        State state,
        @Default("") String detail) {

    public enum Severity {
        /** Tests that fail in Plumbline's own run. Only a passing run closes it. */
        FAILING,
        CRITICAL,
        IMPORTANT,
        MINOR
    }

    public enum State {
        OPEN,
        FIXED,
        DEFERRED,
        REJECTED
    }

    /** As a reviewer reports it; {@code planMandated} if the plan itself demands the defect. */
    public record Found(Severity severity, String text, boolean planMandated) {}

    @JsonIgnore
    public boolean isOpen() {
        return state == State.OPEN;
    }

    Finding closed(State next, String why) {
        return new Finding(marker, task, severity, text, next, why);
    }

    /** The next free marker, and the finding as it starts. */
    static Finding next(List<Finding> earlier, TaskState task, Found found) {
        String prefix = !task.isFinal()
                ? "T" + task.id() + "."
                : switch (found.severity()) {
                    case FAILING, CRITICAL -> "C-";
                    case IMPORTANT -> "I-";
                    case MINOR -> "M-";
                };
        long used = earlier.stream()
                .filter(each -> each.task().equals(task.id()) && each.marker().startsWith(prefix))
                .count();
        return new Finding(prefix + (used + 1), task.id(), found.severity(), found.text(), State.OPEN, "");
    }
}
