package dev.plumbline.browser.network;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.data.Json;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A request that Chrome has paused for a {@link Screen}. */
public final class Paused {
    private static final int SAME_REQUEST_AGAIN = 307;

    private final Channel channel;
    private final JsonNode event;
    private final Map<String, CompletableFuture<Boolean>> parking;
    private final Map<String, ?> onward;
    private volatile @Nullable CompletableFuture<Boolean> parked;

    /** {@code parking} holds, by id, what to complete when a request is paused a second time. */
    Paused(Channel channel, JsonNode event, Map<String, CompletableFuture<Boolean>> parking, Map<String, ?> onward) {
        this.channel = channel;
        this.event = event;
        this.parking = parking;
        this.onward = onward;
    }

    /** One that Plumbline itself means to send. It is only for judging and showing. */
    public static Paused planned(Channel channel, String method, String url, String body) {
        ObjectNode event = Json.object().put("resourceType", "Fetch");
        event.putObject("request").put("method", method).put("url", url).put("postData", body);
        return new Paused(channel, event, Map.of(), Map.of());
    }

    public Channel channel() {
        return channel;
    }

    public String id() {
        return text("/requestId");
    }

    /** The id of the request that was redirected to this one, or empty. */
    public String previousHop() {
        return text("/redirectedRequestId");
    }

    public String type() {
        return text("/resourceType");
    }

    public boolean isNavigation() {
        return type().equals("Document");
    }

    public String method() {
        return text("/request/method");
    }

    public String url() {
        return text("/request/url");
    }

    /** Empty if there is none, or Chrome does not show it. */
    public String body() {
        return text("/request/postData");
    }

    /** Whether {@link #body} is all that would be sent. */
    public boolean isWhole() {
        JsonNode request = event.path("request");
        return !request.path("hasPostData").asBoolean(false)
                || (request.has("postData")
                        && request.path("postDataEntries").valueStream().allMatch(entry -> entry.has("bytes")));
    }

    /**
     * Keeps it waiting safely. Chrome sends a paused request on when its debugger goes away, as in a crash of ours. So it
     * is turned to port 0, where it fails without a connection, and that failure is what stays paused.
     */
    public void park() {
        var failed = new CompletableFuture<Boolean>();
        parked = failed;
        parking.put(id(), failed);
        String nowhere = url().replaceFirst("^(\\w+://[^/?#]*?)(?::\\d+)?(?:[/?#].*)?$", "$1:0/");
        channel.tell("Fetch.continueRequest", Map.of("requestId", id(), "url", nowhere, "interceptResponse", true));
    }

    /** A parked one comes to the screen again, as its next hop. Fails if the page has given the request up. */
    public CompletableFuture<JsonNode> send() {
        CompletableFuture<Boolean> waiting = parked;
        if (waiting == null) {
            return channel.send("Fetch.continueRequest", onward);
        }
        var back = new Mock.Response(SAME_REQUEST_AGAIN, List.of(new Header("Location", url())), "");
        return waiting.thenCompose(
                _ -> Interceptor.fulfil(channel, id(), back, Header.all(event.at("/request/headers"))));
    }

    /** Any other failure of a navigation would replace the page with Chrome's error page. */
    public void refuse() {
        String reason = isNavigation() ? "Aborted" : "BlockedByClient";
        var _ = requireNonNullElse(parked, CompletableFuture.completedFuture(true))
                .thenRun(() -> channel.tell("Fetch.failRequest", Map.of("requestId", id(), "errorReason", reason)));
    }

    private String text(String pointer) {
        return event.at(pointer).asString("");
    }
}
