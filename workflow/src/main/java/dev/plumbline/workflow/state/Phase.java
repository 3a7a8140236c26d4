package dev.plumbline.workflow.state;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.Names;
import dev.plumbline.core.config.Gate;
import dev.plumbline.core.data.Default;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One phase of a flow.
 *
 * @param role the agent's name; by default the step's
 * @param prompt the file under {@code roles/}, without its ending; by default the role's
 * @param gate is asked once the phase has passed
 */
public record Phase(
        String name,
        Step step,
        @Nullable String role,
        @Nullable String prompt,
        @Nullable Gate gate,
        @Default("always") When when) {

    public enum When {
        ALWAYS,
        /** Only if something is left that no test or walkthrough covers. */
        UNCOVERED,
        /** Not for work that a person sent back from this phase's gate: they will read it themselves. */
        NOT_REWORKED,
        /** Only when a later check sends work back: the per-task loop has done the rest. */
        SENT_BACK
    }

    public Phase {
        if (!Stream.of(name, role, prompt).allMatch(word -> word == null || word.matches("[a-z][a-z0-9_-]{0,30}"))) {
            throw new IllegalArgumentException(
                    "Name phases, roles and prompts with lowercase letters, digits and hyphens.");
        }
        if (when == When.SENT_BACK
                ? step != Step.IMPLEMENTER
                : (when != When.ALWAYS && step != Step.CRITIC && step != Step.VERIFIER)) {
            throw new IllegalArgumentException(
                    "Only a critic or a verifier can be left out by 'when', and an implementer by 'sent-back'.");
        }
        if (gate != null && (step == Step.BASELINE || step == Step.DELIVERY)) {
            throw new IllegalArgumentException("The first and the last phase cannot have a gate.");
        }
    }

    public String roleName() {
        return requireNonNullElse(role, Names.of(step == Step.PROPOSER ? Step.PLANNER : step));
    }

    public AgentTask.Access access() {
        if (step == Step.VERIFIER) {
            return AgentTask.Access.RUN;
        }
        return step.writes() ? AgentTask.Access.WRITE : AgentTask.Access.READ;
    }

    public String promptFile() {
        return "roles/" + requireNonNullElse(prompt, requireNonNullElse(role, Names.of(step))) + ".md";
    }
}
