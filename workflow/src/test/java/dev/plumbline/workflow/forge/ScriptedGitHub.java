package dev.plumbline.workflow.forge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plumbline.core.data.Json;
import dev.plumbline.workflow.forge.GitHubDescription.Traffic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;

/** An Enterprise Server on loopback that gives prepared answers in order, and keeps all traffic for validation. */
public final class ScriptedGitHub implements AutoCloseable {
    public static final String TOKEN = "made-up-token";
    /** In place of a status: the connection is closed with no answer. */
    static final int LOST = 0;

    private final Queue<Line> script = new ConcurrentLinkedQueue<>();
    private final List<String> surprises = new CopyOnWriteArrayList<>();
    private final List<Traffic> traffic = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    private record Line(String request, int status, String body, List<String> headers) {}

    public ScriptedGitHub() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::serve);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.start();
    }

    public String apiUrl() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/api/v3";
    }

    /**
     * Adds the answer to the next request.
     *
     * @param request a pattern for its method and the end of its path and query: {@code GET /pulls/7}
     * @param body JSON, in which single quotes stand for double ones
     */
    public ScriptedGitHub answer(String request, int status, String body, String... headers) {
        script.add(new Line(request, status, body.replace('\'', '"'), List.of(headers)));
        return this;
    }

    public List<Traffic> traffic() {
        return List.copyOf(traffic);
    }

    /** Fails unless exactly the scripted requests came. */
    @Override
    public void close() {
        server.stop(0);
        assertThat(surprises).as("unscripted requests").isEmpty();
        assertThat(script).as("requests that never came").isEmpty();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String method = exchange.getRequestMethod();
            URI uri = exchange.getRequestURI();
            String sent = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            Line line = script.poll();
            if (line == null
                    || !(method + " " + uri).matches(line.request().replaceFirst(" ", " .*"))
                    || !("Bearer " + TOKEN).equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                surprises.add(method + " " + uri + " in place of " + line);
                exchange.sendResponseHeaders(418, -1);
                return;
            }
            // A redirect leads to /repositories/ID, which the description leaves out.
            String template = GitHubDescription.template(uri.getRawPath()
                    .replaceFirst("^/api/v3|^/api(?=/graphql)", "")
                    .replaceFirst("^/repositories/\\d+", "/repos/a/b"));
            JsonNode response = null;
            if (line.body().matches("(?s)[\\[{].*")) {
                try {
                    response = GitHubDescription.completed(method, template, line.status(), Json.parse(line.body()));
                } catch (AssertionError e) {
                    surprises.add(String.valueOf(e.getMessage()));
                }
            }
            traffic.add(new Traffic(
                    method,
                    template,
                    Objects.toString(uri.getRawQuery(), ""),
                    sent.isEmpty() ? null : Json.parse(sent),
                    line.status() == LOST ? 599 : line.status(),
                    response));
            if (line.status() != LOST) {
                line.headers()
                        .forEach(header -> exchange.getResponseHeaders()
                                .add(
                                        header.substring(0, header.indexOf(": ")),
                                        header.substring(header.indexOf(": ") + 2)));
                byte[] body = (response == null ? line.body() : Json.compact(response)).getBytes(UTF_8);
                exchange.sendResponseHeaders(line.status(), body.length == 0 ? -1 : body.length);
                exchange.getResponseBody().write(body);
            }
        }
    }
}
