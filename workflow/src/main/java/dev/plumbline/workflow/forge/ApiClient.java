package dev.plumbline.workflow.forge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Proxies;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.process.Capture;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;

/** Requests to a host's API: the token, redirects, rate limits, retries, pages and errors. Not thread-safe. */
final class ApiClient {
    /** No answer came, or the server failed, so a write may have been done or not. */
    static final String UNAVAILABLE = "FORGE_UNAVAILABLE";

    static final String NOT_FOUND = "FORGE_NOT_FOUND";
    static final String FORBIDDEN = "FORGE_FORBIDDEN";
    static final String REFUSED = "FORGE_REFUSED";
    static final int RETRIES = 3;

    private static final Duration LONGEST_ANSWER = Duration.ofSeconds(60);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
    private static final long LARGEST_ANSWER = 64 << 20;
    private static final int MOST_REDIRECTS = 5;
    private static final int MOST_PAGES = 1000;

    private final HostedRepository site;
    private final Caller caller;
    private final Dialect dialect;
    private final Consumer<Duration> pause;
    private @Nullable HttpClient client;

    /**
     * @param pageSize the query that asks for the largest page
     * @param rights what a token needs, as advice
     */
    record Dialect(Map<String, String> headers, String pageSize, String rights) {}

    ApiClient(HostedRepository site, Caller caller, Dialect dialect, Consumer<Duration> pause) {
        this.site = site;
        this.caller = caller;
        this.dialect = dialect;
        this.pause = pause;
    }

    /** For a part of a path or of a query. */
    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    JsonNode get(String path) {
        return send("GET", path, null);
    }

    /** Empty if the host has no such thing. */
    Optional<JsonNode> find(String path) {
        try {
            return Optional.of(get(path));
        } catch (PlumbException e) {
            if (e.has(NOT_FOUND)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** For what does no harm if it is done twice. */
    JsonNode send(String method, String path, @Nullable Object body) {
        return exchange(method, path, body, RETRIES).json();
    }

    /** Sent again only if the host said that it did not act. */
    JsonNode postOnce(String path, Object body) {
        return exchange("POST", path, body, 0).json();
    }

    /** Fetches a page only when the stream reaches it. Asks by number, so no link decides where the token goes. */
    Stream<JsonNode> list(String path) {
        record Page(int number, int seen, ApiResponse answer) {}
        BiFunction<Integer, Integer, Page> fetch = (number, seen) -> {
            String query = (path.contains("?") ? "&" : "?") + dialect.pageSize() + "&page=" + number;
            ApiResponse answer = exchange("GET", path + query, null, RETRIES);
            if (!answer.json().isArray() || number > MOST_PAGES) {
                throw unexpected(path + " is no list, or has more than " + MOST_PAGES + " pages");
            }
            return new Page(number, seen + answer.json().size(), answer);
        };
        return Stream.iterate(
                        Optional.of(fetch.apply(1, 0)),
                        Optional::isPresent,
                        last -> last.filter(page -> page.answer().hasPageAfter(page.seen()))
                                .map(page -> fetch.apply(page.number() + 1, page.seen())))
                .flatMap(page -> page.orElseThrow().answer().json().valueStream());
    }

    void backOff(int failures) {
        pause.accept(Duration.ofSeconds(1L << failures));
    }

    PlumbException unexpected(String what) {
        return failure(
                "FORGE_ANSWER_INVALID",
                site.api() + " does not answer as its API should: " + what,
                "Check repo.adapter and apiUrl, and that no sign-in page stands in front of the API.");
    }

    private ApiResponse exchange(String method, String path, @Nullable Object body, int retries) {
        URI target = URI.create(site.api() + path).normalize();
        String request = method + " " + target.getPath();
        int failures = 0;
        int limits = 0;
        int redirects = 0;
        while (true) {
            ApiResponse answer;
            try {
                answer = once(method, target, body);
            } catch (PlumbException e) {
                if (!e.has(UNAVAILABLE) || failures == retries) {
                    throw e;
                }
                backOff(failures++);
                continue;
            }
            Optional<Duration> limit = answer.rateLimit(limits);
            if (answer.redirect().isPresent()) {
                target = redirected(target, answer.redirect().orElseThrow(), ++redirects);
            } else if (limit.isPresent()) {
                waitOut(limit.orElseThrow(), ++limits);
            } else if (answer.status() >= 500 && failures < retries) {
                int earlier = failures++;
                answer.retryAfter().ifPresentOrElse(wait -> waitOut(wait, earlier), () -> backOff(earlier));
            } else if (!answer.succeeded()) {
                throw refusal(request, answer);
            } else if (!answer.json().isContainer()) {
                throw unexpected(request + " gave no JSON");
            } else {
                return answer;
            }
        }
    }

    private ApiResponse once(String method, URI target, @Nullable Object body) {
        var request = HttpRequest.newBuilder(target)
                .header("Authorization", "Bearer " + site.token(caller))
                .header("User-Agent", "Plumbline");
        dialect.headers().forEach(request::header);
        if (body == null) {
            request.method(method, HttpRequest.BodyPublishers.noBody());
        } else {
            // Gitea 1.25 garbles a character of several bytes that lies across the end of its read buffer.
            String json =
                    Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(body);
            request.method(method, HttpRequest.BodyPublishers.ofString(json))
                    .header("Content-Type", "application/json");
        }
        var sent = client().sendAsync(
                        request.build(),
                        HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofString(), LARGEST_ANSWER));
        if (!caller.deadline(LONGEST_ANSWER).completes(sent)) {
            sent.cancel(true);
            throw unreachable("nothing came for " + Names.of(LONGEST_ANSWER));
        }
        if (sent.isCompletedExceptionally()) {
            Throwable cause = sent.exceptionNow();
            throw unreachable(cause instanceof ConnectException ? "no connection" : String.valueOf(cause.getMessage()));
        }
        HttpResponse<String> response = sent.join();
        return ApiResponse.of(response.statusCode(), response.headers(), response.body());
    }

    private HttpClient client() {
        if (client == null) {
            var builder = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
            try {
                Proxies.toward(site.api(), caller).ifPresent(builder::proxy);
            } catch (IllegalArgumentException e) {
                throw unreachable("the proxy variable holds no address");
            }
            client = builder.build();
        }
        return client;
    }

    private URI redirected(URI from, String location, int count) {
        URI target;
        try {
            target = from.resolve(location);
        } catch (IllegalArgumentException e) {
            throw unexpected("it redirects to something that is no address");
        }
        if (!from.getScheme().equals(target.getScheme())
                || !from.getAuthority().equalsIgnoreCase(target.getAuthority())) {
            throw failure(
                    "FORGE_HOST_UNTRUSTED",
                    site.api() + " redirects to " + target.getScheme() + "://" + target.getAuthority()
                            + ", where the token does not go",
                    "If the repository has moved there, correct the remote's URL and apiUrl.");
        }
        if (count > MOST_REDIRECTS) {
            throw unexpected("it redirects in a circle");
        }
        return target;
    }

    private void waitOut(Duration wait, int count) {
        if (wait.compareTo(LONGEST_WAIT) > 0 || count > RETRIES) {
            throw failure(
                    "FORGE_RATE_LIMITED",
                    site.api() + " takes no more requests with this token for " + Names.of(wait),
                    "Run the command again after that.");
        }
        caller.console().progress(site.api().getHost() + " asks for a pause of " + Names.of(wait) + ".");
        pause.accept(wait);
    }

    private PlumbException unreachable(String cause) {
        return failure(
                UNAVAILABLE,
                site.api() + " did not answer: " + cause,
                "Check the network, https_proxy and the server's certificate, then run the command again.");
    }

    private PlumbException refusal(String request, ApiResponse answer) {
        String said = site.api().getHost() + " answered " + request + " with " + answer.status()
                + (answer.complaint().isEmpty() ? "" : ": " + answer.complaint());
        String token = "the token in " + site.tokenVariable(caller).orElseThrow();
        // GraphQL says in a type what REST says in a status.
        int status = answer.json().at("/errors/0/type").asString("").equals("FORBIDDEN") ? 403 : answer.status();
        return switch (status) {
            case 401 -> failure("FORGE_TOKEN_INVALID", said, "Replace " + token + ": it is wrong or has expired.");
            case 403 -> failure(FORBIDDEN, said, "Check " + token + ". " + dialect.rights());
            case 404, 410 ->
                failure(
                        NOT_FOUND,
                        said,
                        "Check that " + site.page() + " exists, that " + token
                                + " may see it, and that the branches are pushed.");
            default ->
                status >= 500
                        ? failure(UNAVAILABLE, said, "Run the command again when the host is well.")
                        : failure(REFUSED, said, "Correct what the host reports, then run the command again.");
        };
    }

    /** A server, or a proxy in front of it, may quote the request. */
    private PlumbException failure(String code, String message, String fix) {
        var redactor = new Redactor();
        redactor.remember(site.token(caller));
        return new PlumbException(code, Capture.tail(redactor.mask(message)).replaceFirst("\\.*$", "."), fix);
    }
}
