package dev.plumbline.agents;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.agents.AgentFailure.Kind;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One task with an ACP agent: open a session, set it up, and prompt. */
final class AcpSession {
    /** OpenCode ends its turn at a refusal, without a word. */
    private static final String GO_ON =
            "That action is not allowed in this role. Go on without it, and give your answer.";

    private static final int MOST_PROMPTS = 4;

    private final Attempt attempt;
    private final @Nullable String mode;
    private final AcpTurn turn;
    private final AcpConnection connection;

    // Written by the dialogue's thread, and read once it has ended.
    private Attempt.Choice choice = Attempt.Choice.UNKNOWN;
    private @Nullable AgentFailure failure;
    private boolean finished;
    private @Nullable Long inputTokens;
    private @Nullable Long outputTokens;

    AcpSession(Attempt attempt, AgentProcess process, @Nullable String mode) {
        this.attempt = attempt;
        this.mode = mode;
        turn = new AcpTurn(attempt);
        connection = new AcpConnection(process, turn::handle);
    }

    AgentOutcome run(Deadline deadline) {
        AgentProcess.Ending ending = connection.run(
                this::converse,
                () -> attempt.id().ifPresent(id -> connection.tell("session/cancel", Map.of("sessionId", id))),
                deadline);
        if (ending.stopped() != null) {
            failure = ending.stopped();
        } else if (failure == null && !finished) {
            failure = Failures.withoutResult(ending);
        }
        // The cost counts from the session's start, the tokens from the prompt.
        Tally cost = attempt.tally(new Usage(turn.costUsd(), null, null));
        return attempt.outcome(
                failure == null ? turn.answer() : "",
                ending.stdout() + ending.stderr(),
                choice,
                new Tally(new Usage(cost.run().costUsd(), inputTokens, outputTokens), cost.counted()),
                ending.exitCode(),
                failure);
    }

    private void converse() {
        try {
            JsonNode agent = connection.initialize();
            JsonNode session = open(agent.path("agentCapabilities"));
            String id = attempt.id()
                    .orElseThrow(
                            () -> new PlumbException(Failures.of(Kind.OTHER, "It opened a session without an id.", null)
                                    .diagnostic()));
            var settings = new AcpSettings(connection, id, session);
            settings.makeItAsk(mode);
            choice = settings.follow(attempt);
            prompt(id, AcpDialects.countsWholeTurns(agent.path("agentInfo")));
            finished = true;
        } catch (AcpConnection.Refusal e) {
            failure = e.failure();
        } catch (PlumbException e) {
            failure = new AgentFailure(Kind.OTHER, e.diagnostics().getFirst(), null);
        }
    }

    private JsonNode open(JsonNode capabilities) {
        Map<String, Object> parameters = new HashMap<>(Map.of(
                "cwd", attempt.task().caller().directory().toString(),
                "mcpServers", attempt.task().servers().stream().map(this::entry).toList(),
                "_meta", AcpDialects.sessionOptions(attempt.task())));
        boolean loads = capabilities.path("loadSession").asBoolean(false);
        Optional<String> earlier = attempt.earlierId()
                .filter(_ -> loads || capabilities.path("sessionCapabilities").hasNonNull("resume"));
        earlier.ifPresent(id -> parameters.put("sessionId", id));
        JsonNode session = connection.call(
                earlier.isEmpty() ? "session/new" : loads ? "session/load" : "session/resume", parameters);
        attempt.begin(earlier.orElse(session.path("sessionId").asString("")));
        return session;
    }

    private Map<String, ?> entry(McpServer server) {
        var variables = attempt.task().caller().environment().entrySet().stream()
                .map(variable -> Map.of("name", variable.getKey(), "value", variable.getValue()))
                .toList();
        return Map.of("name", server.name(), "command", server.program(), "args", server.arguments(), "env", variables);
    }

    private void prompt(String id, boolean countTokens) {
        String text = ProgramRunner.pointingToInstructions(attempt.task());
        for (int prompts = 0; prompts < MOST_PROMPTS; prompts++) {
            turn.start();
            JsonNode response = connection.call(
                    "session/prompt", Map.of("sessionId", id, "prompt", List.of(Map.of("type", "text", "text", text))));
            if (countTokens && response.hasNonNull("usage")) {
                count(response.path("usage"));
            }
            String reason = response.path("stopReason").asString("");
            if (!reason.equals("end_turn")) {
                failure = Failures.of(
                        reason.startsWith("max_") ? Kind.BUDGET : Kind.OTHER,
                        "It stopped with the reason '" + reason + "'.",
                        null);
                return;
            }
            if (!turn.endedAtRefusal()) {
                return;
            }
            text = GO_ON;
        }
    }

    private void count(JsonNode usage) {
        inputTokens = requireNonNullElse(inputTokens, 0L)
                + usage.path("inputTokens").asLong(0)
                + usage.path("cachedReadTokens").asLong(0)
                + usage.path("cachedWriteTokens").asLong(0);
        outputTokens = requireNonNullElse(outputTokens, 0L)
                + usage.path("outputTokens").asLong(0);
    }
}
