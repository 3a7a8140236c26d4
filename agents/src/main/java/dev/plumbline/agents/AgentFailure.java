package dev.plumbline.agents;

import dev.plumbline.core.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Why a run gave no answer.
 *
 * @param retryAt when a limit is lifted, in seconds since 1970, if the agent tells
 */
public record AgentFailure(
        Kind kind, Diagnostic diagnostic, @Nullable Long retryAt) {
    public enum Kind {
        /** The key or sign-in was refused; trying again is of no use. */
        AUTH,
        /** A rate or usage limit; it passes with time. */
        RATE_LIMIT,
        /** The model's server failed or could not be reached, or the agent ended without a result. */
        TRANSPORT,
        /** It took too long in all, or was silent for too long. */
        TIMEOUT,
        /** It stopped at its own limit of spend or turns. */
        BUDGET,
        OTHER
    }
}
