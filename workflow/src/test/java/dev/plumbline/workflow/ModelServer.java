package dev.plumbline.workflow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plumbline.core.data.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A scripted model on loopback, behind Anthropic's Messages endpoint and OpenAI's Responses endpoint. */
public final class ModelServer implements AutoCloseable {
    /** Of every reply. */
    static final long INPUT_TOKENS = 1000;

    static final long OUTPUT_TOKENS = 100;

    public sealed interface Step {}

    public record Say(String text) implements Step {}

    /** The input is a map of arguments, or the text for one of Codex's free-form tools. Codex's grouped tools are NAMESPACE/NAME. */
    public record Call(String tool, Object input) implements Step {}

    /** Answers this request, and all later ones. */
    record Fail(int status, Map<String, ?> error, Map<String, String> headers) implements Step {
        Fail(int status, String type, String message) {
            this(status, Map.of("type", type, "message", message), Map.of("retry-after-ms", "10"));
        }
    }

    record Hang() implements Step {}

    /** Without those that agents send on the side, such as for a title. */
    public final List<JsonNode> requests = new CopyOnWriteArrayList<>();

    private final Queue<Step> steps = new ConcurrentLinkedQueue<>();
    private volatile Function<JsonNode, Step> unscripted = _ -> new Say("Done.");
    private final HttpServer server;
    private final String url;

    public ModelServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/messages", exchange -> serve(exchange, true));
        server.createContext("/v1/responses", exchange -> serve(exchange, false));
        server.start();
        url = "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public String url() {
        return url;
    }

    /** One step a request; when they are used up, the model says "Done.". */
    void script(List<? extends Step> next) {
        requests.clear();
        steps.clear();
        steps.addAll(next);
    }

    /** In place of a script, for replies that depend on the request. */
    public void answerWith(Function<JsonNode, Step> model) {
        script(List.of());
        unscripted = model;
    }

    /** All that the model was last sent. */
    String lastRequest() {
        return requests.getLast().toString();
    }

    private void serve(HttpExchange exchange, boolean anthropic) throws IOException {
        JsonNode request = Json.MAPPER.readTree(exchange.getRequestBody());
        Step step = new Say("Done.");
        if (!anthropic || !request.path("tools").isEmpty()) {
            requests.add(request);
            step = requireNonNullElseGet(
                    steps.peek() instanceof Fail ? steps.peek() : steps.poll(), () -> unscripted.apply(request));
        }
        switch (step) {
            case Hang _ -> {}
            case Fail(int status, var error, var headers) -> {
                headers.forEach(exchange.getResponseHeaders()::set);
                send(exchange, status, "application/json", Json.compact(Map.of("type", "error", "error", error)));
            }
            case Say _, Call _ ->
                send(
                        exchange,
                        200,
                        "text/event-stream",
                        anthropic ? message(step, request.path("model")) : response(step));
        }
    }

    private static void send(HttpExchange exchange, int status, String type, String body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }

    private static String message(Step step, JsonNode model) {
        Map<String, ?> usage = Map.of("input_tokens", INPUT_TOKENS, "output_tokens", OUTPUT_TOKENS);
        Map<String, ?> head = Map.of(
                "id",
                id(),
                "type",
                "message",
                "role",
                "assistant",
                "model",
                model,
                "content",
                List.of(),
                "usage",
                usage);
        Map<String, ?> block = step instanceof Call call
                ? Map.of("type", "tool_use", "id", id(), "name", call.tool(), "input", Map.of())
                : Map.of("type", "text", "text", "");
        Map<String, ?> delta = step instanceof Call call
                ? Map.of("type", "input_json_delta", "partial_json", Json.compact(call.input()))
                : Map.of("type", "text_delta", "text", ((Say) step).text());
        String reason = step instanceof Call ? "tool_use" : "end_turn";
        return event("message_start", Map.of("message", head))
                + event("content_block_start", Map.of("index", 0, "content_block", block))
                + event("content_block_delta", Map.of("index", 0, "delta", delta))
                + event("content_block_stop", Map.of("index", 0))
                + event("message_delta", Map.of("delta", Map.of("stop_reason", reason), "usage", usage))
                + event("message_stop", Map.of());
    }

    private static String response(Step step) {
        Map<String, ?> item = switch (step) {
            case Call(String tool, String input) ->
                Map.of("type", "custom_tool_call", "call_id", id(), "name", tool, "input", input);
            case Call(String tool, Object input)
            when tool.contains("/") ->
                Map.of(
                        "type",
                        "function_call",
                        "call_id",
                        id(),
                        "namespace",
                        tool.split("/")[0],
                        "name",
                        tool.split("/")[1],
                        "arguments",
                        Json.compact(input));
            case Call(String tool, Object input) ->
                Map.of("type", "function_call", "call_id", id(), "name", tool, "arguments", Json.compact(input));
            default -> {
                Map<String, ?> text = Map.of("type", "output_text", "text", ((Say) step).text());
                yield Map.of("type", "message", "role", "assistant", "id", id(), "content", List.of(text));
            }
        };
        Map<String, ?> usage = Map.of(
                "input_tokens",
                INPUT_TOKENS,
                "input_tokens_details",
                Map.of("cached_tokens", 400),
                "output_tokens",
                OUTPUT_TOKENS,
                "total_tokens",
                INPUT_TOKENS + OUTPUT_TOKENS);
        return event("response.created", Map.of("response", Map.of("id", id())))
                + event("response.output_item.done", Map.of("item", item))
                + event("response.completed", Map.of("response", Map.of("id", id(), "usage", usage)));
    }

    private static String id() {
        return "id_" + UUID.randomUUID().toString().replace("-", "");
    }

    private static String event(String type, Map<String, ?> fields) {
        var data = new HashMap<String, Object>(fields);
        data.put("type", type);
        return "event: " + type + "\ndata: " + Json.compact(data) + "\n\n";
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
