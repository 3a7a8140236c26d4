package dev.plumbline.browser.network;

import dev.plumbline.browser.cdp.Channel;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A request and the redirects that follow it, put together from Chrome's events. The headers that really crossed the
 * wire, cookies among them, come in events of their own at any time, and only their order says whose they are.
 */
final class Chain {
    private static final int LONGEST_URL = 8192;

    /** What the objects of a hop weigh beside their text. */
    private static final int HOP_OVERHEAD = 500;

    private final List<Exchange> hops = new ArrayList<>(1);
    private final List<String> sentOnWire = new ArrayList<>(1);
    private final List<String> receivedOnWire = new ArrayList<>(1);
    private final List<String> mockedUrls = new ArrayList<>(0);
    private int weight = HOP_OVERHEAD;

    /** Roughly its bytes in memory. */
    int weight() {
        return weight;
    }

    void started(long id, JsonNode event, Channel channel) {
        JsonNode request = event.path("request");
        String url = request.path("url").asString("");
        url = keep(url.length() > LONGEST_URL ? url.substring(0, LONGEST_URL) + "…" : url);
        if (event.has("redirectResponse")) {
            answered(event, event.path("redirectResponse"), url, "redirectHasExtraInfo");
            ended(event, channel);
        }
        String body = request.path("postData").asString(null);
        var sent = new Exchange.Sent(
                event.path("requestId").asString(""),
                event.path("type").asString("Other"),
                request.path("method").asString(""),
                url,
                keep(request.path("headers").toString()),
                request.path("hasPostData").asBoolean(false),
                body == null ? null : keep(body),
                Instant.ofEpochMilli((long) (event.path("wallTime").asDouble(0) * 1000)),
                moment(event));
        hops.add(new Exchange(id, sent, null, null, new Exchange.Source(channel, 0), false));
        weight += HOP_OVERHEAD;
    }

    void answered(JsonNode event) {
        answered(event, event.path("response"), null, "hasExtraInfo");
    }

    void received(JsonNode event, Channel channel) {
        updateLast(hop -> hop.receivedOn(channel, event.path("dataLength").asLong(0)));
    }

    void ended(JsonNode event, Channel channel) {
        String error = event.has("errorText") ? Requests.reason(event) : null;
        var end = new Exchange.End(error, event.path("canceled").asBoolean(false), moment(event));
        updateLast(hop -> hop.with(end).receivedOn(channel, 0));
    }

    void sentOnWire(JsonNode event) {
        sentOnWire.add(keep(event.path("headers").toString()));
    }

    void receivedOnWire(JsonNode event) {
        receivedOnWire.add(keep(event.path("headers").toString()));
    }

    void mocked(String url) {
        mockedUrls.add(keep(url));
    }

    boolean hasFailure() {
        return hops.stream().anyMatch(Exchange::isFailure);
    }

    List<Exchange> exchanges() {
        Iterator<String> requests = sentOnWire.iterator();
        Iterator<String> responses = receivedOnWire.iterator();
        List<Exchange> exchanges = new ArrayList<>();
        for (Exchange hop : hops) {
            Exchange.Sent sent = hop.sent();
            Exchange.Answer answer = hop.answer();
            if ((answer == null || answer.onWire()) && requests.hasNext()) {
                sent = sent.withHeaders(requests.next());
            }
            if (answer != null && answer.onWire() && responses.hasNext()) {
                answer = answer.withHeaders(responses.next());
            }
            exchanges.add(
                    new Exchange(hop.id(), sent, answer, hop.end(), hop.source(), mockedUrls.contains(sent.url())));
        }
        return exchanges;
    }

    private void answered(JsonNode event, JsonNode response, @Nullable String redirect, String onWireField) {
        var answer = new Exchange.Answer(
                response.path("status").asInt(0),
                keep(response.path("statusText").asString("")),
                response.path("protocol").asString(""),
                keep(response.path("mimeType").asString("")),
                keep(response.path("headers").toString()),
                redirect,
                event.path(onWireField).asBoolean(false),
                moment(event));
        updateLast(hop -> hop.with(answer));
    }

    private void updateLast(UnaryOperator<Exchange> change) {
        if (!hops.isEmpty()) {
            hops.add(change.apply(hops.removeLast()));
        }
    }

    private String keep(String text) {
        weight += text.length();
        return text;
    }

    private static double moment(JsonNode event) {
        return event.path("timestamp").asDouble(0);
    }
}
