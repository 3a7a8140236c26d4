package dev.plumbline.browser.recording;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.network.Body;
import dev.plumbline.browser.network.Disclosure;
import dev.plumbline.browser.network.Exchange;
import dev.plumbline.browser.network.Header;
import dev.plumbline.browser.network.Origins;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.state.ScratchTab;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.TextFiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A recorded request as it can be sent again, with nothing masked. It has no cookies: the browser adds its present ones.
 *
 * @param origin the site that sent it
 */
public record Replay(String method, String url, String origin, List<Header> headers, String body) {
    private static final String SCRIPT = TextFiles.resource(Replay.class, "replay.js");
    private static final Pattern SET_BY_BROWSER =
            Pattern.compile("(?i):.*|sec-.*|proxy-.*|accept-(en|la).*|cookie|host|origin"
                    + "|connection|content-length|user-agent|cache-control|pragma|priority|upgrade-insecure-requests");

    /** {@code status} is null for a redirect, which is not followed, since the person has not seen where it leads. */
    public record Answer(@Nullable Integer status, String body) {}

    /** Empty unless the whole body is known, as text. */
    static Optional<Replay> of(Exchange exchange, String type, Disclosure.Message request) {
        Body body = request.body();
        String text = body.text();
        boolean whole = Header.contentLength(request.headers()).orElse(body.size()) == body.size();
        if (text == null || !whole) {
            return Optional.empty();
        }
        // A form may post to any site, and a script only to one that lets it.
        return Header.find(request.headers(), "Origin")
                .filter(_ -> !type.equals("document"))
                .flatMap(Origins::of)
                .or(() -> Origins.of(exchange.url()))
                .map(origin -> new Replay(
                        exchange.method(),
                        exchange.url(),
                        origin,
                        request.headers().stream()
                                .filter(header ->
                                        !SET_BY_BROWSER.matcher(header.name()).matches())
                                .toList(),
                        text));
    }

    public Replay withBody(String other) {
        return new Replay(method, url, origin, headers, other);
    }

    /** Stops for a person's approval first. It is sent from an empty page, so no script of the site runs. */
    public Answer send(Browser browser, Deadline deadline) {
        browser.shared().guard().approveRequest(method, url, body);
        try (var scratch = new ScratchTab(browser.tabs().openUnlisted(deadline))) {
            Channel tab = scratch.online(origin, deadline);
            deadline.waitingBecause(
                    "the request was sent, and no answer came", "See whether it took effect before you repeat it.");
            var call = Map.of(
                    "expression",
                    "(" + SCRIPT + ")(" + Json.compact(this) + ")",
                    "awaitPromise",
                    true,
                    "returnByValue",
                    true);
            JsonNode answer = tab.call("Runtime.evaluate", call, deadline).at("/result/value");
            if (!answer.has("status")) {
                throw new PlumbException(
                        "RECORDING_REPLAY_FAILED",
                        "The request failed, or the browser may not read its answer.",
                        "It may have arrived: see whether it took effect before you repeat it.");
            }
            int status = answer.path("status").asInt();
            return new Answer(
                    status == 0 ? null : status,
                    browser.shared().redactor().maskData(answer.path("body").asString("")));
        }
    }
}
