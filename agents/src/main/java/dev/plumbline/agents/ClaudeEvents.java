package dev.plumbline.agents;

import static java.util.stream.Collectors.joining;

import dev.plumbline.agents.AgentFailure.Kind;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Follows Claude Code's {@code stream-json} events. */
final class ClaudeEvents {
    private static final String AGENT = "Claude Code";

    /** Claude Code would retry for three minutes. The first retries may renew a sign-in or outlast a burst. */
    private static final int MOST_RETRIES_WHEN_REFUSED = 2;

    private static final long LONGEST_WAIT_MILLIS = 10_000;

    private final Attempt attempt;
    private final AgentProcess process;
    private @Nullable String model;
    private @Nullable Long limitLifted;
    private String errorName = "";

    /** The last one counts: a background subagent causes a second result. */
    private @Nullable JsonNode result;

    ClaudeEvents(Attempt attempt, AgentProcess process) {
        this.attempt = attempt;
        this.process = process;
    }

    synchronized void read(JsonNode event) {
        switch (event.path("type").asString("")) {
            case "system" -> readSystem(event);
            case "assistant" -> {
                errorName = event.path("error").asString("");
                for (JsonNode block : event.at("/message/content")) {
                    if (block.path("type").asString("").equals("tool_use")) {
                        attempt.activity(call(block.path("name"), block.path("input")));
                    }
                }
            }
            case "rate_limit_event" -> {
                JsonNode limit = event.path("rate_limit_info");
                boolean reached = limit.path("status").asString("").equals("rejected");
                limitLifted = reached && limit.path("resetsAt").isNumber()
                        ? limit.path("resetsAt").asLong()
                        : null;
            }
            case "result" -> {
                result = event;
                event.path("permission_denials")
                        .forEach(denial -> attempt.denied(call(denial.path("tool_name"), denial.path("tool_input"))));
                process.endInput();
            }
            default -> {}
        }
    }

    synchronized AgentOutcome outcome(AgentProcess.Ending ending) {
        AgentFailure failure = failure(ending);
        return attempt.outcome(
                failure == null && result != null ? result.path("result").asString("") : "",
                ending.stdout() + ending.stderr(),
                choice(ending),
                attempt.tally(result == null ? Usage.UNKNOWN : totals(result)),
                ending.exitCode(),
                failure);
    }

    private Attempt.Choice choice(AgentProcess.Ending ending) {
        Attempt.Choice asked = attempt.flagged(model, null);
        // It only warns, and goes on with its default.
        return ending.stderr().contains("Unknown --effort value")
                ? new Attempt.Choice(
                        asked.model(), null, asked.tiered() && attempt.route().isTiered(true, false))
                : asked;
    }

    private void readSystem(JsonNode event) {
        switch (event.path("subtype").asString("")) {
            case "init" -> {
                model = JsonLines.text(event.path("model"));
                attempt.begin(event.path("session_id").asString(""));
            }
            case "api_retry" -> readRetry(event);
            default -> {}
        }
    }

    private void readRetry(JsonNode retry) {
        int status = retry.path("error_status").asInt(0);
        String error = status == 0 ? "a failed connection" : "error " + status;
        attempt.activity("retrying the model after " + error);
        Kind kind = Failures.ofStatus(status);
        long delay = retry.path("retry_delay_ms").asLong(0);
        // A delay this long, this early, is the server's Retry-After.
        boolean longWait = delay > LONGEST_WAIT_MILLIS;
        if ((kind == Kind.AUTH || kind == Kind.RATE_LIMIT)
                && (longWait || retry.path("attempt").asInt(0) > MOST_RETRIES_WHEN_REFUSED)) {
            Long lifted = limitLifted;
            if (lifted == null && longWait) {
                lifted = Instant.now().plusMillis(delay).getEpochSecond() + 1;
            }
            process.stop(Failures.told(
                    kind, AGENT, error + ", " + retry.path("error").asString(""), lifted));
        }
    }

    private @Nullable AgentFailure failure(AgentProcess.Ending ending) {
        if (ending.stopped() != null) {
            return ending.stopped();
        }
        if (result == null) {
            return Failures.withoutResult(ending);
        }
        // An API failure has the subtype "success"; only is_error tells.
        if (!result.path("is_error").asBoolean(false)) {
            return null;
        }
        String subtype = result.path("subtype").asString("");
        String text = result.path("result").asString("");
        if (text.isBlank()) {
            text = subtype
                    + result.path("errors")
                            .valueStream()
                            .map(error -> ": " + error.asString(""))
                            .collect(joining());
        }
        Kind kind = Failures.ofStatus(result.path("api_error_status").asInt(0));
        return Failures.told(
                kind == Kind.OTHER ? Failures.ofText(errorName + " " + text) : kind, AGENT, text, limitLifted);
    }

    /** From {@code modelUsage}, because {@code usage} leaves subagents out. */
    private static Usage totals(JsonNode result) {
        long input = 0;
        long output = 0;
        for (JsonNode used : result.path("modelUsage")) {
            input += used.path("inputTokens").asLong(0)
                    + used.path("cacheReadInputTokens").asLong(0)
                    + used.path("cacheCreationInputTokens").asLong(0);
            output += used.path("outputTokens").asLong(0);
        }
        JsonNode cost = result.path("total_cost_usd");
        return result.has("modelUsage") && cost.isNumber() ? new Usage(cost.asDouble(), input, output) : Usage.UNKNOWN;
    }

    private static String call(JsonNode tool, JsonNode input) {
        String file = input.path("file_path").asString("");
        String subject = file.isEmpty()
                ? input.path("description").asString(input.path("command").asString(""))
                : file.substring(file.lastIndexOf('/') + 1);
        return tool.asString("") + " " + subject;
    }
}
