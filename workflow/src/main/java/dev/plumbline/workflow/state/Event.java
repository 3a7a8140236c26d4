package dev.plumbline.workflow.state;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Gate;
import dev.plumbline.workflow.state.plan.PlanEvent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that happened to a change. */
public sealed interface Event {
    record AgentRan(AgentRun run) implements Event {}

    record Learned(Facts facts) implements Event {}

    /** The current phase's checks all held. */
    record Passed() implements Event {}

    /** A check failed, and {@code owner} is the step that can put it right. */
    record Failed(Step owner, List<Diagnostic> problems) implements Event {}

    /** No role is at fault and nothing was decided, as when the agent is down. The phase can simply run again. */
    record Interrupted(List<Diagnostic> problems) implements Event {}

    /** A role needs a person: answers if {@code question}, else help with something outside the repository. */
    record Stuck(boolean question, List<Diagnostic> reasons) implements Event {}

    record Decided(Gate gate, boolean approved, Person person) implements Event {}

    /** What an earlier phase saw no longer holds, by nobody's fault. */
    record Rewound(String phase) implements Event {}

    /** A person lets the change go on; {@code returns} is a new limit for it. */
    record Resumed(Person person, @Nullable Integer returns) implements Event {}

    /** A step of the per-task loop, and what it found wrong. */
    record Executed(PlanEvent step, List<Diagnostic> problems) implements Event {
        public static Executed of(PlanEvent step) {
            return new Executed(step, List.of());
        }
    }

    record Tracked(Delivery delivery) implements Event {}

    /** A person takes a delivered change up again, at this step. */
    record Revived(Step step, List<Diagnostic> feedback) implements Event {}

    record Abandoned() implements Event {}

    /**
     * Who stepped in, and what they said.
     *
     * @param terminal false where a script or a host agent passed it on
     * @param answers by the question's id
     */
    record Person(String name, boolean terminal, @Nullable String comment, Map<String, String> answers) {
        /** The code of what a person said, among the feedback. */
        public static final String COMMENT = "USER_COMMENT";
    }
}
