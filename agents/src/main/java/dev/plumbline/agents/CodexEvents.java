package dev.plumbline.agents;

import dev.plumbline.core.config.Config;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Follows the events of {@code codex exec --json}. */
final class CodexEvents {
    private final Attempt attempt;
    private final Map<String, Config.Runner.Price> prices;
    private String answer = "";
    private @Nullable String error;

    /** Set by a completed turn; it counts from the start of the thread. */
    private @Nullable JsonNode usage;

    CodexEvents(Attempt attempt, Map<String, Config.Runner.Price> prices) {
        this.attempt = attempt;
        this.prices = prices;
    }

    synchronized void read(JsonNode event) {
        JsonNode item = event.path("item");
        switch (event.path("type").asString("") + " " + item.path("type").asString("")) {
            case "thread.started " -> attempt.begin(event.path("thread_id").asString(""));
            case "item.started command_execution" ->
                attempt.activity(item.path("command").asString("").replaceFirst("^\\S+ -l?c ", ""));
            case "item.started file_change" ->
                attempt.activity(
                        "edit " + item.at("/changes/0/path").asString("").replaceFirst(".*/", ""));
            case "item.completed agent_message" -> answer = item.path("text").asString("");
            case "error " -> attempt.activity(event.path("message").asString(""));
            case "turn.failed " -> error = event.at("/error/message").asString("");
            case "turn.completed " -> usage = event.path("usage");
            default -> {}
        }
    }

    synchronized AgentOutcome outcome(AgentProcess.Ending ending) {
        var rollout = new CodexRollout();
        attempt.id().ifPresent(thread -> rollout.load(attempt.task().caller(), thread));
        rollout.refusals().forEach(attempt::denied);
        Attempt.Choice choice = attempt.flagged(rollout.model(), rollout.effort());
        AgentFailure failure = failure(ending);
        return attempt.outcome(
                failure == null ? answer : "",
                ending.stdout() + ending.stderr(),
                choice,
                attempt.tally(totals(usage == null ? rollout.usage() : usage, choice.model())),
                ending.exitCode(),
                failure);
    }

    private @Nullable AgentFailure failure(AgentProcess.Ending ending) {
        if (ending.stopped() != null) {
            return ending.stopped();
        }
        if (error != null) {
            return Failures.told("Codex", error);
        }
        return usage == null ? Failures.withoutResult(ending) : null;
    }

    private Usage totals(@Nullable JsonNode tokens, @Nullable String model) {
        if (tokens == null || !tokens.has("input_tokens")) {
            return Usage.UNKNOWN;
        }
        long input = tokens.path("input_tokens").asLong(0);
        long cached = tokens.path("cached_input_tokens").asLong(0);
        long output = tokens.path("output_tokens").asLong(0);
        Config.Runner.Price price = model == null ? null : prices.get(model);
        return new Usage(
                price == null
                        ? null
                        : ((input - cached) * price.input() + cached * price.cachedInput() + output * price.output())
                                / 1e6,
                input,
                output);
    }
}
