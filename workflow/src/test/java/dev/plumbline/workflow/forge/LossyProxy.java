package dev.plumbline.workflow.forge;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** Stands in front of a test's server, for its API and for git, and loses a response after the server has acted. */
public final class LossyProxy implements AutoCloseable {
    private static final Pattern OWN_HEADER =
            Pattern.compile("(?i)connection|content-length|expect|host|upgrade|transfer-encoding");

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final List<String> lost = new CopyOnWriteArrayList<>();
    private final HttpServer server;
    private final String target;
    private String pattern = "";
    private int countdown;

    /** In front of {@code target}, which is like {@link Gitea#url()}. */
    public LossyProxy(String target) {
        this.target = target;
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::forward);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Loses the response to the nth request from now, counted from 1. */
    public void drop(int nth) {
        drop(nth, ".*");
    }

    /** Counts only requests whose {@code METHOD /path} matches, such as {@code POST .+/pulls}. */
    public synchronized void drop(int nth, String request) {
        countdown = nth;
        pattern = request;
    }

    /** Each as {@code METHOD /path}. */
    public List<String> requests() {
        return List.copyOf(requests);
    }

    /** The requests whose responses were lost. */
    public List<String> lost() {
        return List.copyOf(lost);
    }

    @Override
    public void close() {
        server.stop(0);
        client.shutdownNow();
    }

    private synchronized boolean loses(String request) {
        return request.matches(pattern) && --countdown == 0;
    }

    private void forward(HttpExchange exchange) throws IOException {
        try (exchange) {
            var request = HttpRequest.newBuilder(URI.create(target + exchange.getRequestURI()))
                    .method(
                            exchange.getRequestMethod(),
                            HttpRequest.BodyPublishers.ofByteArray(
                                    exchange.getRequestBody().readAllBytes()));
            copy(exchange.getRequestHeaders(), request::header);
            HttpResponse<byte[]> answer = client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            String name =
                    exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
            requests.add(name);
            if (loses(name)) {
                lost.add(name);
                return;
            }
            copy(answer.headers().map(), exchange.getResponseHeaders()::add);
            exchange.sendResponseHeaders(answer.statusCode(), answer.body().length == 0 ? -1 : answer.body().length);
            exchange.getResponseBody().write(answer.body());
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    private static void copy(Map<String, List<String>> headers, BiConsumer<String, String> sink) {
        headers.forEach((name, values) -> {
            if (!OWN_HEADER.matcher(name).matches()) {
                values.forEach(value -> sink.accept(name, value));
            }
        });
    }
}
