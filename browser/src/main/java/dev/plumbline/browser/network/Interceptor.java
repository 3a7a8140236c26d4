package dev.plumbline.browser.network;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.cdp.Channel;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Decides each request that Chrome has paused: a mock answers it, or it goes on with its origin's headers. */
final class Interceptor {
    private static final int NO_CONTENT = 204;

    /** The kinds of request that can have another method than GET. */
    private static final List<Map<String, String>> WRITING = Stream.of(
                    "Document", "XHR", "Fetch", "Ping", "CSPViolationReport", "Other")
            .map(type -> Map.of("resourceType", type))
            .toList();

    private final Mocks mocks;
    private final Access access;
    private final RequestLog log;
    private volatile @Nullable Predicate<String> allowedFiles;
    private volatile @Nullable Screen screen;
    private final Map<String, CompletableFuture<Boolean>> parking = new ConcurrentHashMap<>();

    Interceptor(Mocks mocks, Access access, RequestLog log) {
        this.mocks = mocks;
        this.access = access;
        this.log = log;
    }

    void limitFiles(Predicate<String> allowed) {
        allowedFiles = allowed;
    }

    void screen(Screen newScreen) {
        screen = newScreen;
    }

    /** The patterns that the screen needs. */
    List<Map<String, String>> screened() {
        Screen present = screen;
        return present != null && present.isActive() ? WRITING : List.of();
    }

    void follow(Channel channel) {
        Screen present = screen;
        if (present != null) {
            present.follow(channel);
        }
        Set<String> challenged = new HashSet<>();
        channel.on("Fetch.requestPaused", event -> decide(channel, event));
        channel.on("Fetch.authRequired", event -> answerChallenge(channel, event, challenged));
        channel.on("Page.frameNavigated", _ -> challenged.clear());
    }

    /** The protocol's {@code RequestPattern}s: none while nothing needs a request to be paused. */
    List<Map<String, String>> patterns() {
        Stream<String> urls = mocks.isEmpty() ? access.origins().stream().map(origin -> origin + "/*") : Stream.of("*");
        return Stream.concat(urls, allowedFiles == null ? Stream.empty() : Stream.of("file:*"))
                .map(url -> Map.of("urlPattern", url))
                .toList();
    }

    private void decide(Channel channel, JsonNode event) {
        String id = event.path("requestId").asString("");
        CompletableFuture<Boolean> parked = parking.remove(id);
        if (parked != null) {
            parked.complete(true);
            return;
        }
        String url = event.at("/request/url").asString("");
        Predicate<String> allowed = allowedFiles;
        if (allowed != null && !allowed.test(url)) {
            channel.tell("Fetch.failRequest", Map.of("requestId", id, "errorReason", "AccessDenied"));
            return;
        }
        String method = event.at("/request/method").asString("");
        List<Header> headers = Header.all(event.at("/request/headers"));
        Optional<String> announced = Header.find(headers, "Access-Control-Request-Method");
        Mock mock = mocks.find(announced.orElse(method), url).orElse(null);
        if (mock == null) {
            // Chrome forgets changed headers at a redirect, and pauses the next hop anew.
            List<Header> sent = access.addTo(headers, url);
            var request = new Paused(
                    channel,
                    event,
                    parking,
                    sent.equals(headers) ? Map.of("requestId", id) : Map.of("requestId", id, "headers", sent));
            Screen present = screen;
            if (present == null) {
                var _ = request.send();
            } else {
                present.examine(request);
            }
            return;
        }
        log.mocked(event.path("networkId").asString(""), url);
        Mock.Response response = mock.response();
        if (announced.isPresent()) {
            response = preflight(announced.get(), headers);
        } else {
            mocks.countHit(mock);
        }
        if (response == null) {
            channel.tell("Fetch.failRequest", Map.of("requestId", id, "errorReason", "Failed"));
        } else {
            var _ = fulfil(channel, id, response, headers);
        }
    }

    private static Mock.Response preflight(String method, List<Header> request) {
        String names = Header.find(request, "Access-Control-Request-Headers").orElse("");
        var allowed = List.of(
                new Header("Access-Control-Allow-Methods", method),
                new Header("Access-Control-Allow-Headers", names),
                // A remembered permission would outlive the mock.
                new Header("Access-Control-Max-Age", "0"));
        return new Mock.Response(NO_CONTENT, allowed, "");
    }

    /** A page of any origin may read a mock, unless the mock's own headers say otherwise. */
    static CompletableFuture<JsonNode> fulfil(
            Channel channel, String id, Mock.Response response, List<Header> request) {
        List<Header> sharing = Header.find(request, "Origin")
                .map(origin -> List.of(
                        new Header("Access-Control-Allow-Origin", origin),
                        new Header("Access-Control-Allow-Credentials", "true"),
                        new Header(
                                "Access-Control-Expose-Headers",
                                response.headers().stream().map(Header::name).collect(joining(", ")))))
                .orElse(List.of());
        return channel.send(
                "Fetch.fulfillRequest",
                Map.of(
                        "requestId", id,
                        "responseCode", response.status(),
                        // Chrome refuses a status that it knows no phrase for.
                        "responsePhrase", "Mocked",
                        "responseHeaders", Header.over(response.headers(), sharing),
                        "body", response.base64()));
    }

    /** Once a request, or a wrong password would be tried for ever. */
    private void answerChallenge(Channel channel, JsonNode event, Set<String> challenged) {
        String id = event.path("requestId").asString("");
        JsonNode challenge = event.path("authChallenge");
        Map<String, String> answer = access.loginFor(challenge.path("origin").asString(""))
                .filter(_ -> !challenge.path("source").asString("").equals("Proxy"))
                .filter(login ->
                        login.digest() && challenge.path("scheme").asString("").equals("digest"))
                .filter(_ -> challenged.add(id))
                .map(login -> Map.of(
                        "response", "ProvideCredentials", "username", login.username(), "password", login.password()))
                .orElse(Map.of("response", "CancelAuth"));
        channel.tell("Fetch.continueWithAuth", Map.of("requestId", id, "authChallengeResponse", answer));
    }
}
