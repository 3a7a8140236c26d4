package dev.plumbline.app.mcp;

import dev.plumbline.core.data.JsonRpc;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Sends lines of progress for one call, if it asked for them, and none after its answer. */
final class Progress implements Consumer<String>, AutoCloseable {
    private final JsonRpc rpc;
    private final JsonNode token;
    private boolean wanted;
    private int count;

    Progress(JsonRpc rpc, JsonNode token) {
        this.rpc = rpc;
        this.token = token;
        wanted = token.isString() || token.isIntegralNumber();
    }

    @Override
    public synchronized void accept(String line) {
        if (wanted && !line.isBlank()) {
            rpc.tell("notifications/progress", Map.of("progressToken", token, "progress", ++count, "message", line));
        }
    }

    @Override
    public synchronized void close() {
        wanted = false;
    }
}
