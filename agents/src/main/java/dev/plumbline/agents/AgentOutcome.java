package dev.plumbline.agents;

import dev.plumbline.core.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * How an agent run ended.
 *
 * @param log what the program printed, not yet redacted
 */
public record AgentOutcome(
        String answer,
        String log,
        Receipt receipt,
        @Nullable AgentFailure failure) {

    public static AgentOutcome answered(String answer, @Nullable Double costUsd) {
        return new AgentOutcome(answer, "", Receipt.costing(costUsd), null);
    }

    public static AgentOutcome failed(AgentFailure.Kind kind, Diagnostic reason) {
        return new AgentOutcome("", "", Receipt.costing(null), new AgentFailure(kind, reason, null));
    }
}
