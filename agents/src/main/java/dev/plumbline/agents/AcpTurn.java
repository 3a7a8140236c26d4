package dev.plumbline.agents;

import dev.plumbline.core.data.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The client's side of an ACP session: it follows the agent's updates and answers its requests for permission. */
final class AcpTurn {
    private final Attempt attempt;
    private final AcpPermissions permissions;

    /** Updates and requests for permission need repeat only a call's id. */
    private final Map<String, ObjectNode> calls = new HashMap<>();

    /** What the agent has said since its last tool call. */
    private final StringBuilder answer = new StringBuilder();

    /** False while a loaded session's history is replayed. */
    private boolean live;

    private boolean refused;
    private @Nullable Double costUsd;

    AcpTurn(Attempt attempt) {
        this.attempt = attempt;
        permissions = new AcpPermissions(attempt.task());
    }

    synchronized void start() {
        live = true;
        refused = false;
        answer.setLength(0);
    }

    synchronized String answer() {
        return answer.toString();
    }

    synchronized boolean endedAtRefusal() {
        return refused && answer().isBlank();
    }

    /** Of the whole session. */
    synchronized @Nullable Double costUsd() {
        return costUsd;
    }

    synchronized Optional<Map<String, ?>> handle(String method, JsonNode parameters) {
        if (method.equals("session/request_permission")) {
            return Optional.of(Map.of("outcome", decide(parameters)));
        }
        if (method.equals("session/update") && live) {
            follow(parameters.path("update"));
        }
        return Optional.empty();
    }

    private void follow(JsonNode update) {
        switch (update.path("sessionUpdate").asString("")) {
            case "agent_message_chunk" ->
                answer.append(update.at("/content/text").asString(""));
            case "tool_call" -> {
                answer.setLength(0);
                attempt.activity(merged(update).path("title").asString(""));
            }
            case "tool_call_update" -> {
                if (merged(update).path("status").asString("").matches("completed|failed")) {
                    calls.remove(update.path("toolCallId").asString(""));
                }
            }
            case "usage_update" -> {
                if (update.at("/cost/currency").asString("").equals("USD")) {
                    costUsd = update.at("/cost/amount").asDouble();
                }
            }
            default -> {}
        }
    }

    private JsonNode merged(JsonNode update) {
        ObjectNode call = calls.computeIfAbsent(update.path("toolCallId").asString(""), _ -> Json.object());
        update.forEachEntry((name, value) -> {
            // OpenCode asks to read outside the project as "other", for a call that it announced as "read".
            if (!value.isNull() && !(name.equals("kind") && value.asString("").equals("other"))) {
                call.set(name, value);
            }
        });
        return call;
    }

    /** Never "always": the next call of the same kind may be another matter. */
    private Map<String, ?> decide(JsonNode request) {
        JsonNode call = merged(request.path("toolCall"));
        Optional<JsonNode> allow = option(request, "allow_once").filter(_ -> permissions.allows(call));
        if (allow.isEmpty()) {
            refused = true;
            answer.setLength(0);
            attempt.denied(call.path("kind").asString("other") + " "
                    + call.path("title").asString(""));
        }
        return allow.or(() -> option(request, "reject_once"))
                .<Map<String, ?>>map(id -> Map.of("outcome", "selected", "optionId", id))
                .orElse(Map.of("outcome", "cancelled"));
    }

    private static Optional<JsonNode> option(JsonNode request, String kind) {
        return request.path("options")
                .valueStream()
                .filter(option -> option.path("kind").asString("").equals(kind))
                .map(option -> option.path("optionId"))
                .findFirst();
    }
}
