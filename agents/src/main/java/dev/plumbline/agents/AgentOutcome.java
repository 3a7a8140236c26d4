package dev.plumbline.agents;

import dev.plumbline.core.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * How an agent run ended.
 *
 * @param log what the program printed, not yet redacted
 * @param costUsd null where the agent does not tell
 * @param failure why there is no answer
 */
public record AgentOutcome(
        String answer,
        String log,
        @Nullable Double costUsd,
        @Nullable Diagnostic failure) {}
