package dev.plumbline.agents;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import java.util.Optional;

/** Runs one agent on one task. It reports what the agent said; whether that is true is the workflow's question. */
public interface Runner {
    /** As the config spells it. */
    String name();

    /** Fails with {@code AGENT_MISSING} before any work is started that could not be finished. */
    void checkReady();

    /** One line on the program, such as its path and version. Fails if it cannot be used. */
    default String describe() {
        checkReady();
        return name();
    }

    /** The model that the config gives this tier; empty where the agent picks its own. */
    default Optional<String> modelFor(Config.Tier tier) {
        return Optional.empty();
    }

    /** An agent that fails or runs out of time is an outcome; only cancellation throws. */
    AgentOutcome run(AgentTask task, Deadline deadline);

    /** A relative program path is resolved against {@code project}, the user's checkout. */
    static Runner of(Config.Runner.Kind kind, Config.Runner config, Caller project) {
        return switch (kind) {
            case CLAUDE -> new ClaudeRunner(config, project);
            case CODEX -> new CodexRunner(config, project);
            case ACP -> new AcpRunner(config, project);
            case COMMAND -> new CommandRunner(config, project);
        };
    }
}
