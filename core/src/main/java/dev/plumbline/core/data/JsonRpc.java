package dev.plumbline.core.data;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One end of a JSON-RPC 2.0 connection, on which both ends ask. Thread-safe if its sender is. */
public final class JsonRpc {
    public static final int PARSE_ERROR = -32700;
    public static final int INVALID_REQUEST = -32600;
    public static final int METHOD_NOT_FOUND = -32601;
    public static final int INVALID_PARAMS = -32602;

    /** A request of ours, and the whole message that will answer it. */
    public record Asked(long id, CompletableFuture<JsonNode> response) {}

    private final Consumer<Map<String, ?>> sender;
    private final AtomicLong ids = new AtomicLong();
    private final Map<Long, CompletableFuture<JsonNode>> pending = new ConcurrentHashMap<>();

    public JsonRpc(Consumer<Map<String, ?>> sender) {
        this.sender = sender;
    }

    public Asked ask(String method, Map<String, ?> parameters) {
        var asked = new Asked(ids.incrementAndGet(), new CompletableFuture<>());
        pending.put(asked.id(), asked.response());
        sender.accept(Map.of("jsonrpc", "2.0", "id", asked.id(), "method", method, "params", parameters));
        return asked;
    }

    public void tell(String method, Map<String, ?> parameters) {
        sender.accept(Map.of("jsonrpc", "2.0", "method", method, "params", parameters));
    }

    public void answer(JsonNode id, Map<String, ?> result) {
        sender.accept(Map.of("jsonrpc", "2.0", "id", id, "result", result));
    }

    /** Without an id for a message whose own cannot be read: MCP's schema allows that, and no null. */
    public void refuse(@Nullable JsonNode id, int code, String message) {
        var error = Map.of("code", code, "message", message);
        sender.accept(
                id == null
                        ? Map.of("jsonrpc", "2.0", "error", error)
                        : Map.of("jsonrpc", "2.0", "id", id, "error", error));
    }

    /** Hands a message without a method to whoever asked for it. */
    public void settle(JsonNode response) {
        Optional.ofNullable(pending.remove(response.path("id").asLong(-1)))
                .ifPresent(waiting -> waiting.complete(response));
    }
}
