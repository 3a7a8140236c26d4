package dev.plumbline.browser.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.network.Header;
import dev.plumbline.core.Deadline;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A tab of our own, to reach the localStorage of any origin. It shows empty pages and asks no server for them. */
public final class ScratchTab implements AutoCloseable {
    private static final List<Header> HTML = List.of(new Header("Content-Type", "text/html"));
    private static final String EMPTY_PAGE =
            Base64.getEncoder().encodeToString("<link rel=icon href=data:,>".getBytes(UTF_8));

    private static final String LOADED = "document.readyState === 'complete' || new Promise(done => onload = done)";

    private final Channel tab;

    public ScratchTab(Channel tab) {
        this.tab = tab;
        tab.failOnCrash();
        tab.on(
                "Fetch.requestPaused",
                event -> tab.tell(
                        "Fetch.fulfillRequest",
                        Map.of(
                                "requestId",
                                event.path("requestId"),
                                "responseCode",
                                200,
                                "responseHeaders",
                                HTML,
                                "body",
                                EMPTY_PAGE)));
    }

    public WebStorage localStorage(String origin, Deadline deadline) {
        show(origin, deadline);
        // The document's own origin: Chrome takes some hosts to https whatever was asked.
        return WebStorage.shownIn(tab, WebStorage.Area.LOCAL, deadline);
    }

    /** The tab at an empty page of the origin, whose requests then reach their servers. */
    public Channel online(String origin, Deadline deadline) {
        show(origin, deadline);
        tab.call("Runtime.evaluate", Map.of("expression", LOADED, "awaitPromise", true), deadline);
        tab.call("Fetch.disable", Map.of(), deadline);
        return tab;
    }

    private void show(String origin, Deadline deadline) {
        var ready = CompletableFuture.allOf(
                tab.send("Fetch.enable", Map.of()),
                tab.send("Network.enable", Map.of()),
                // The site's service worker would answer with the real page, whose scripts would run.
                tab.send("Network.setBypassServiceWorker", Map.of("bypass", true)));
        deadline.await(ready);
        tab.call("Page.navigate", Map.of("url", origin + "/"), deadline);
    }

    @Override
    public void close() {
        tab.tell("Page.close", Map.of());
    }
}
