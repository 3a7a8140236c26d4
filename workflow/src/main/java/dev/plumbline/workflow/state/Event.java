package dev.plumbline.workflow.state;

import dev.plumbline.core.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that happened to a change. */
public sealed interface Event {
    record AgentRan(History.AgentRun run) implements Event {}

    record Learned(Facts facts) implements Event {}

    /** The current phase's checks all held. */
    record Passed() implements Event {}

    /** A check failed, and {@code owner} is the step that can put it right. */
    record Failed(Step owner, List<Diagnostic> problems) implements Event {}

    /** No role is at fault and nothing was decided, as when the agent is down. The phase can simply run again. */
    record Interrupted(List<Diagnostic> problems) implements Event {}

    /** A role needs a person: an answer if {@code question}, else help with something outside the repository. */
    record Stuck(boolean question, Diagnostic reason) implements Event {}

    record Decided(History.GateDecision decision) implements Event {}

    /** A person changed files, so what {@code check} saw no longer holds. */
    record Edited(Step check) implements Event {}

    record Resumed(@Nullable String comment) implements Event {}

    record Abandoned() implements Event {}
}
