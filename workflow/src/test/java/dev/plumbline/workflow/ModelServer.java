package dev.plumbline.workflow;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.plumbline.core.data.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;

/** A scripted Anthropic Messages endpoint on loopback. */
final class ModelServer implements AutoCloseable {
    /** Gives the assistant's content blocks for a request's body. */
    interface Script {
        List<Map<String, Object>> reply(JsonNode request);
    }

    final List<JsonNode> requests = new CopyOnWriteArrayList<>();
    volatile int status = 200;
    private final HttpServer server;

    ModelServer(Script script) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/messages", exchange -> {
            JsonNode request = Json.MAPPER.readTree(exchange.getRequestBody());
            requests.add(request);
            String body = status == 200
                    ? stream(script.reply(request))
                    : Json.compact(Map.of(
                            "type",
                            "error",
                            "error",
                            Map.of("type", "authentication_error", "message", "invalid key")));
            exchange.getResponseHeaders().set("Content-Type", status == 200 ? "text/event-stream" : "application/json");
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
    }

    static Map<String, Object> text(String text) {
        return Map.of("type", "text", "text", text);
    }

    static Map<String, Object> toolUse(String name, Map<String, String> input) {
        return Map.of(
                "type",
                "tool_use",
                "id",
                "toolu_" + UUID.randomUUID().toString().replace("-", ""),
                "name",
                name,
                "input",
                input);
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private static String stream(List<Map<String, Object>> blocks) {
        Map<String, Object> usage = Map.of("input_tokens", 1000, "output_tokens", 100);
        var events = new StringBuilder(event(
                "message_start",
                Map.of(
                        "message",
                        Map.of(
                                "id",
                                "msg_" + UUID.randomUUID(),
                                "type",
                                "message",
                                "role",
                                "assistant",
                                "model",
                                "scripted",
                                "content",
                                List.of(),
                                "usage",
                                usage))));
        for (int index = 0; index < blocks.size(); index++) {
            var empty = new HashMap<>(blocks.get(index));
            Map<String, Object> delta = empty.containsKey("input")
                    ? Map.of("type", "input_json_delta", "partial_json", Json.compact(empty.put("input", Map.of())))
                    : Map.of("type", "text_delta", "text", empty.put("text", ""));
            events.append(event("content_block_start", Map.of("index", index, "content_block", empty)))
                    .append(event("content_block_delta", Map.of("index", index, "delta", delta)))
                    .append(event("content_block_stop", Map.of("index", index)));
        }
        String reason = blocks.getLast().containsKey("input") ? "tool_use" : "end_turn";
        return events
                + event("message_delta", Map.of("delta", Map.of("stop_reason", reason), "usage", usage))
                + event("message_stop", Map.of());
    }

    private static String event(String type, Map<String, Object> fields) {
        var data = new HashMap<>(fields);
        data.put("type", type);
        return "event: " + type + "\ndata: " + Json.compact(data) + "\n\n";
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
