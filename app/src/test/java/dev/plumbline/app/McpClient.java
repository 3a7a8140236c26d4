package dev.plumbline.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.app.mcp.Mcp;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.process.Lines;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Talks to {@code plumb mcp} in this process, message by message. */
final class McpClient implements AutoCloseable {
    static final String WITH_FORMS = "{\"elicitation\": {}}";

    private final Commands commands = new Commands();
    private final BlockingQueue<JsonNode> received = new LinkedBlockingQueue<>();
    private final OutputStream input;
    private final CompletableFuture<Integer> status;
    private int lastId;

    McpClient(Caller user, String... options) throws IOException {
        Pipe pipe = Pipe.open();
        input = Channels.newOutputStream(pipe.sink());
        var out = new PrintStream(new Lines(line -> received.add(Json.parse(line))), true, UTF_8);
        var caller = new Caller(
                user.directory(),
                user.environment(),
                new Console(Channels.newInputStream(pipe.source()), out, System.err, false),
                new Cancellation());
        var table = new CommandTable(Probes.addedTo(commands.table().commands()));
        var mcp = (Mcp)
                table.parse(Stream.concat(Stream.of("mcp"), Stream.of(options)).toList())
                        .arguments();
        status = CompletableFuture.supplyAsync(
                () -> mcp.run(table, "1", caller).text().length(), Thread::startVirtualThread);
    }

    McpClient declaring(String capabilities) {
        request("initialize", Map.of("protocolVersion", "2025-11-25", "capabilities", Json.parse(capabilities)));
        notify("notifications/initialized", Map.of());
        return this;
    }

    void sendLine(String line) {
        try {
            input.write((line + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int send(String method, Map<String, ?> parameters) {
        sendLine(Json.compact(Map.of("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", parameters)));
        return lastId;
    }

    void notify(String method, Map<String, ?> parameters) {
        sendLine(Json.compact(Map.of("jsonrpc", "2.0", "method", method, "params", parameters)));
    }

    void answer(JsonNode request, Map<String, ?> result) {
        sendLine(Json.compact(Map.of("jsonrpc", "2.0", "id", request.path("id"), "result", result)));
    }

    JsonNode next() {
        try {
            return requireNonNull(received.poll(1, TimeUnit.MINUTES), "no message came");
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    JsonNode request(String method, Map<String, ?> parameters) {
        int id = send(method, parameters);
        JsonNode response = next();
        assertThat(response.path("id").asInt()).as(response.toString()).isEqualTo(id);
        return response;
    }

    int begin(String tool, Map<String, ?> arguments) {
        return send("tools/call", Map.of("name", tool, "arguments", arguments));
    }

    int beginCommand(String... words) {
        return begin("command", Map.of("args", List.of(words)));
    }

    /** The next message's text, after "failed: " if it is an error. */
    String result() {
        JsonNode message = next();
        assertThat(message.has("result")).as(message.toString()).isTrue();
        return (message.at("/result/isError").asBoolean(false) ? "failed: " : "")
                + message.at("/result/content/0/text").asString();
    }

    String call(String tool, Map<String, ?> arguments) {
        begin(tool, arguments);
        return result();
    }

    String command(String... words) {
        beginCommand(words);
        return result();
    }

    /** Takes the form that comes next, and accepts it with this content. */
    JsonNode fillIn(Map<String, String> content) {
        JsonNode form = next();
        assertThat(form.path("method").asString("")).as(form.toString()).isEqualTo("elicitation/create");
        answer(form, Map.of("action", "accept", "content", content));
        return form.path("params");
    }

    @Override
    public void close() throws IOException {
        input.close();
        try (commands) {
            assertThat(Deadline.after(Duration.ofMinutes(1)).await(status))
                    .as("text after the last message")
                    .isZero();
        }
    }
}
