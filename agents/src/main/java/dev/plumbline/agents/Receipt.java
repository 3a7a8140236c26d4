package dev.plumbline.agents;

import org.jspecify.annotations.Nullable;

/**
 * What one run really used.
 *
 * @param model the one that ran, as far as the agent tells
 * @param tiered whether the task's tier chose it; false where the agent used its own default
 * @param resumed whether the task's earlier conversation went on
 * @param usage of this run alone
 */
public record Receipt(
        @Nullable String model,
        @Nullable String effort,
        boolean tiered,
        boolean resumed,
        Usage usage,
        @Nullable Integer exitCode,
        @Nullable Conversation conversation) {

    /** For an agent that tells nothing but, at most, its cost. */
    public static Receipt costing(@Nullable Double usd) {
        return new Receipt(null, null, false, false, new Usage(usd, null, null), null, null);
    }
}
