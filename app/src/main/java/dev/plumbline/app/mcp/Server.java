package dev.plumbline.app.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Caller;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.data.JsonRpc;
import dev.plumbline.core.process.Lines;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * The Model Context Protocol over stdio, in the revisions that open with {@code initialize}. The official Java SDK (2.2.0)
 * is not used, because its server for these revisions drops {@code notifications/cancelled}.
 */
final class Server {
    /** The newest first. */
    private static final List<String> REVISIONS = List.of("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05");

    private final String version;
    private final Caller caller;
    private final JsonRpc rpc;
    private final Client client;
    private final Tools tools;
    private final Calls calls;

    Server(CommandTable table, String version, Caller caller, Duration patience) {
        this.version = version;
        this.caller = caller;
        rpc = new JsonRpc(this::send);
        client = new Client(rpc, caller);
        var offer = new Offer(table, caller.isRole());
        tools = new Tools(offer);
        calls = new Calls(rpc, tools, new Execution(offer, caller, client), patience);
    }

    /** Returns once the client has left and its commands have ended. */
    void serve() {
        var left = new CompletableFuture<Boolean>();
        // On its own thread, because a signal cannot break a read of stdin.
        Thread.ofPlatform().daemon().name("mcp-input").start(() -> {
            try (var lines = new Lines(this::read)) {
                caller.console().in().transferTo(lines);
            } catch (IOException e) {
                // A broken pipe is a departure too.
            } finally {
                left.complete(true);
            }
        });
        try (calls;
                var _ = caller.cancellation().onCancel(() -> left.complete(true))) {
            left.join();
        }
    }

    private void send(Map<String, ?> message) {
        byte[] line = (Json.compact(message) + "\n").getBytes(UTF_8);
        caller.console().out().writeBytes(line);
    }

    private void read(String line) {
        if (line.isBlank()) {
            return;
        }
        JsonNode message;
        try {
            message = Json.parse(line);
        } catch (JacksonException e) {
            rpc.refuse(null, JsonRpc.PARSE_ERROR, e.getOriginalMessage());
            return;
        }
        JsonNode id = message.path("id");
        boolean identified = id.isString() || id.isIntegralNumber();
        JsonNode method = message.path("method");
        if (message.has("result") || message.has("error")) {
            rpc.settle(message);
        } else if (method.isString() && identified) {
            answer(id, method.asString(), message.path("params"));
        } else if (method.isString() && id.isMissingNode()) {
            note(method.asString(), message.path("params"));
        } else {
            rpc.refuse(identified ? id : null, JsonRpc.INVALID_REQUEST, "Send one request a line.");
        }
    }

    private void answer(JsonNode id, String method, JsonNode parameters) {
        switch (method) {
            case "initialize" -> rpc.answer(id, initialize(parameters));
            case "ping" -> rpc.answer(id, Map.of());
            case "tools/list" -> rpc.answer(id, Map.of("tools", tools.definitions()));
            case "tools/call" -> calls.begin(id, parameters);
            // To server/discover, this is the sign to fall back to initialize.
            default -> rpc.refuse(id, JsonRpc.METHOD_NOT_FOUND, "Method not found: " + method);
        }
    }

    private void note(String method, JsonNode parameters) {
        switch (method) {
            case "notifications/initialized", "notifications/roots/list_changed" -> client.askForRoots();
            case "notifications/cancelled" -> calls.cancel(parameters.path("requestId"));
            default -> {}
        }
    }

    private Map<String, ?> initialize(JsonNode parameters) {
        client.declare(parameters.path("capabilities"));
        String wanted = parameters.path("protocolVersion").asString("");
        return Map.of(
                "protocolVersion", REVISIONS.contains(wanted) ? wanted : REVISIONS.getFirst(),
                "capabilities", Map.of("tools", Map.of()),
                "serverInfo", Map.of("name", "plumbline", "version", version));
    }
}
