package dev.plumbline.workflow.state;

import dev.plumbline.agents.AgentFailure;
import dev.plumbline.agents.Conversation;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Default;
import org.jspecify.annotations.Nullable;

/**
 * The receipt of one agent run.
 *
 * @param job what it worked on: its phase, or a part of that; {@code attempt} counts that job's runs
 * @param tier the one that chose the model; null where the agent used its own default
 * @param verdict {@code passed}, or the code of what was wrong
 * @param answer the digest of the agent's answer
 */
public record AgentRun(
        @Default("") String phase,
        @Default("") String job,
        @Default("1") int attempt,
        String role,
        String runner,
        String started,
        long millis,
        @Nullable Double costUsd,
        @Nullable Long inputTokens,
        @Nullable Long outputTokens,
        @Nullable String model,
        @Nullable String effort,
        Config.@Nullable Tier tier,
        @Nullable Conversation conversation,
        AgentFailure.@Nullable Kind failure,
        @Default("") String verdict,
        @Default("") String answer) {

    public static String idOf(String job, int attempt) {
        return job + "-" + attempt;
    }

    public String id() {
        return idOf(job, attempt);
    }
}
