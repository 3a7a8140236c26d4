package dev.plumbline.agents;

import org.jspecify.annotations.Nullable;

/**
 * Splits the totals that an agent tells for a whole conversation into this run's share and what is now counted. What
 * a killed run never told is thus on the receipt of the run that resumes it.
 */
record Tally(Usage run, Usage counted) {
    /** Agents add up costs in floating point, and not always in the same order. */
    private static final double ROUNDING = 1e-6;

    static Tally of(Usage before, Usage totals) {
        return new Tally(
                new Usage(
                        share(before.costUsd(), totals.costUsd()),
                        whole(share(before.inputTokens(), totals.inputTokens())),
                        whole(share(before.outputTokens(), totals.outputTokens()))),
                new Usage(
                        latest(before.costUsd(), totals.costUsd()),
                        latest(before.inputTokens(), totals.inputTokens()),
                        latest(before.outputTokens(), totals.outputTokens())));
    }

    private static @Nullable Double share(@Nullable Number before, @Nullable Number total) {
        if (total == null) {
            return null;
        }
        double added = total.doubleValue() - (before == null ? 0 : before.doubleValue());
        // A total that has shrunk is of an agent that began to count anew.
        return added < -ROUNDING ? total.doubleValue() : Math.max(0, added);
    }

    private static @Nullable Long whole(@Nullable Double tokens) {
        return tokens == null ? null : Math.round(tokens);
    }

    /** An agent that fails before it has loaded the conversation tells zeros. */
    private static <N extends Number> @Nullable N latest(@Nullable N before, @Nullable N total) {
        return total == null || total.doubleValue() == 0 ? before : total;
    }
}
