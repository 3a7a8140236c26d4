package dev.plumbline.browser.attach;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import tools.jackson.core.JacksonException;

/** A DevTools address as the user gave it: {@code http(s)} for a browser's port, or {@code ws(s)} for its socket. */
public record Endpoint(URI address) {
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(2);
    private static final int LARGEST_ANSWER = 1 << 20;

    /** Without a scheme it is http. */
    public static Endpoint parse(String typed) {
        try {
            URI address = URI.create(typed.contains("://") ? typed : "http://" + typed);
            if (address.getHost() != null
                    && address.getScheme().matches("(http|ws)s?")
                    && address.getPort() < 1 << 16
                    && !typed.matches("\\d+")) {
                return new Endpoint(address);
            }
        } catch (IllegalArgumentException e) {
            // Its message would repeat a token in the address.
        }
        throw failure("It is not an address such as http://127.0.0.1:9222 or ws://host/devtools/browser/ID.");
    }

    /** Without the path and the query, which may be all that it takes to drive the browser. */
    public String shown() {
        return address.getScheme() + "://" + address.getHost() + (address.getPort() < 0 ? "" : ":" + address.getPort());
    }

    /** The host that a browser names for itself may be wrong behind a tunnel, so only its path is taken. */
    Endpoint socket(HttpClient client, Deadline deadline) {
        if (address.getScheme().startsWith("ws")) {
            return this;
        }
        String folder = address.getRawPath().replaceFirst("(/json/version)?/?$", "");
        String query = address.getRawQuery() == null ? "" : "?" + address.getRawQuery();
        var request = HttpRequest.newBuilder(URI.create(shown() + folder + "/json/version" + query))
                .build();
        var text = HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofString(), LARGEST_ANSWER);
        HttpResponse<String> answer = await(client.sendAsync(request, text), deadline.within(TIME_TO_ANSWER));
        try {
            URI named = URI.create(
                    Json.parse(answer.body()).path("webSocketDebuggerUrl").asString(""));
            String path = requireNonNullElse(named.getRawPath(), "");
            if (answer.statusCode() == 200 && named.getHost() != null) {
                return new Endpoint(URI.create(shown().replaceFirst("http", "ws")
                        + (path.startsWith(folder) ? "" : folder)
                        + path
                        + (named.getRawQuery() == null ? query : "?" + named.getRawQuery())));
            }
        } catch (JacksonException | IllegalArgumentException e) {
            // Some other server has the port.
        }
        throw failure(shown() + " answers (HTTP " + answer.statusCode() + "), but not as a DevTools port.");
    }

    <T> T await(CompletableFuture<T> step, Deadline deadline) {
        if (!deadline.completes(step)) {
            throw failure(shown() + " did not answer in time.");
        }
        if (step.isCompletedExceptionally()) {
            throw failure(
                    switch (step.exceptionNow()) {
                        case ConnectException _ -> "Nothing listens at " + shown() + ".";
                        case WebSocketHandshakeException refused ->
                            shown() + " refused the connection (HTTP "
                                    + refused.getResponse().statusCode() + ").";
                        case Throwable other -> shown() + " cannot be used: " + other.getMessage();
                    });
        }
        return step.join();
    }

    private static PlumbException failure(String cause) {
        return new PlumbException(Provider.UNAVAILABLE, cause, "Open the browser, then run 'plumb browser attach'.");
    }
}
