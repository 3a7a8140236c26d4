package dev.plumbline.browser.network;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.journal.Activity;
import dev.plumbline.browser.journal.Journal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Follows one tab's requests: failures go to the journal, and unfinished ones count as activity. Reader thread only. */
public final class Requests {
    /** Streams never end, and nothing on the page waits for the rest. */
    private static final Set<String> NOT_AWAITED =
            Set.of("EventSource", "Media", "Ping", "Prefetch", "Preflight", "CSPViolationReport", "Manifest", "Other");

    private record Request(String description, String frameId, String loaderId) {}

    private final Journal journal;
    private final Activity activity;
    private final Map<String, Request> open = new HashMap<>();

    /** The bytes still to come of no-store responses, whose end Chrome reports only if the page reads them. */
    private final Map<String, Long> outstanding = new HashMap<>();

    public Requests(Journal journal, Activity activity) {
        this.journal = journal;
        this.activity = activity;
    }

    /** A request can start on one of the tab's channels and end on another. */
    public void follow(Channel channel) {
        channel.on("Network.requestWillBeSent", this::started);
        channel.on("Network.responseReceived", this::answered);
        channel.on(
                "Network.dataReceived",
                event -> received(id(event), event.path("dataLength").asLong(0)));
        channel.on("Network.loadingFinished", event -> forget(id(event)));
        channel.on("Network.loadingFailed", this::failed);
        channel.on("Page.frameNavigated", event -> abandon(event.at("/frame/id"), event.at("/frame/loaderId")));
        channel.on("Page.frameDetached", event -> abandon(event.path("frameId"), event.path("loaderId")));
    }

    /** A request that no server sees, or that the page did not make. */
    static boolean isNoise(JsonNode started) {
        String url = started.at("/request/url").asString("");
        return url.startsWith("data:")
                || (url.endsWith("/favicon.ico")
                        && started.path("type").asString("Other").equals("Other"));
    }

    static String reason(JsonNode failed) {
        String cause = failed.path("errorText").asString("");
        String cors = failed.at("/corsErrorStatus/corsError").asString("");
        if (!cors.isEmpty()) {
            return "blocked by CORS (" + cors + ")";
        }
        return cause.isEmpty() ? "blocked by " + failed.path("blockedReason").asString("") : cause;
    }

    private void started(JsonNode event) {
        String url = event.at("/request/url").asString("");
        String type = event.path("type").asString("Other");
        if (isNoise(event)) {
            return;
        }
        var request = new Request(
                event.at("/request/method").asString("") + " " + url,
                event.path("frameId").asString(""),
                event.path("loaderId").asString(""));
        open.put(id(event), request);
        // Without a loader it is a worker's, and its end may never be reported.
        if (!NOT_AWAITED.contains(type) && !request.loaderId().isEmpty()) {
            activity.begin(id(event), request.description(), false);
        }
    }

    private void answered(JsonNode event) {
        Request request = open.get(id(event));
        int status = event.at("/response/status").asInt(0);
        if (request != null && status >= Exchange.FIRST_ERROR_STATUS) {
            journal.add(Journal.Kind.REQUEST_FAILED, "HTTP " + status + " " + request.description());
            forget(id(event));
        } else if (event.at("/response/mimeType").asString("").equals("text/event-stream")) {
            forget(id(event));
        } else if (request != null && event.path("type").asString("").equals("Fetch")) {
            List<Header> headers = Header.all(event.at("/response/headers"));
            if (Header.find(headers, "Cache-Control").orElse("").contains("no-store")) {
                Header.contentLength(headers).ifPresent(length -> outstanding.put(id(event), length));
                received(id(event), 0);
            }
        }
    }

    private void received(String id, long bytes) {
        Long left = outstanding.computeIfPresent(id, (_, before) -> before - bytes);
        if (left != null && left <= 0) {
            forget(id);
        }
    }

    private void failed(JsonNode event) {
        Request request = open.get(id(event));
        if (request != null && !event.path("canceled").asBoolean(false)) {
            journal.add(Journal.Kind.REQUEST_FAILED, reason(event) + " " + request.description());
        }
        forget(id(event));
    }

    /** Chrome reports no end for the requests of a document that is gone. */
    private void abandon(JsonNode frameId, JsonNode keptLoaderId) {
        Map.copyOf(open).forEach((id, request) -> {
            if (request.frameId().equals(frameId.asString(""))
                    && !request.loaderId().equals(keptLoaderId.asString(""))) {
                forget(id);
            }
        });
    }

    private void forget(String id) {
        open.remove(id);
        outstanding.remove(id);
        activity.end(id);
    }

    private static String id(JsonNode event) {
        return event.path("requestId").asString("");
    }
}
