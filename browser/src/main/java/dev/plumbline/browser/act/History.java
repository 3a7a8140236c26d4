package dev.plumbline.browser.act;

import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Moves a tab through its history, or loads its page again. */
public final class History {
    private History() {}

    public static Outcome back(View view, Deadline deadline) {
        return step(view, -1, "back", deadline);
    }

    public static Outcome forward(View view, Deadline deadline) {
        return step(view, 1, "forward", deadline);
    }

    /** Starts the journal afresh, as opening the page does. */
    public static Outcome reload(View view, boolean ignoreCache, Deadline deadline) {
        Page page = view.page();
        page.journal().clear();
        page.network().log().noteGoto();
        var aftermath = new Aftermath(page);
        travel(
                page,
                "Page.reload",
                Map.of("ignoreCache", ignoreCache),
                page.mainFrame().url(),
                deadline);
        aftermath.settle(page.mainFrame(), deadline);
        return aftermath.reportArrival("reloaded", deadline);
    }

    private static Outcome step(View view, int distance, String direction, Deadline deadline) {
        Page page = view.page();
        JsonNode history = history(page, deadline);
        int from = history.path("currentIndex").asInt();
        JsonNode entry = history.path("entries").path(from + distance);
        String url = entry.path("url").asString("");
        // The blank page that a tab starts with is no place that the caller has been to.
        if (entry.isMissingNode() || (from + distance == 0 && url.equals("about:blank"))) {
            throw new PlumbException(
                    "BROWSER_HISTORY_END",
                    "Tab " + page.number() + " has no page to go " + direction + " to.",
                    "Open one with 'plumb browser goto URL'.");
        }
        return Step.run(view, "went " + direction, deadline, () -> {
            travel(page, "Page.navigateToHistoryEntry", Map.of("entryId", entry.path("id")), url, deadline);
            if (!page.channel().isHeld()
                    && history(page, deadline).path("currentIndex").asInt() == from) {
                throw new PlumbException(
                        Navigation.FAILED,
                        "The page kept the tab from going " + direction + ".",
                        "Use the page's own links, or 'plumb browser goto URL'.");
            }
        });
    }

    /** Chrome refuses the call for a moment while one document gives way to the next. */
    private static JsonNode history(Page page, Deadline deadline) {
        return page.read(_ -> page.channel().call("Page.getNavigationHistory", Map.of(), deadline), deadline);
    }

    /** Returns once the tab has a usable document. Chrome answers these calls before anything has happened. */
    private static void travel(Page page, String method, Map<String, ?> parameters, String url, Deadline deadline) {
        long mark = page.activity().mark();
        String shown = page.printable(url);
        Navigation.explainWait(shown, deadline);
        page.expectNavigation(url);
        page.channel().call(method, parameters, deadline);
        if (!Navigation.awaitDocument(page, mark, deadline)) {
            // Chrome holds back every later call for as long as a navigation waits for its server.
            page.channel().tell("Page.stopLoading", Map.of());
            deadline.check();
        }
        page.loadError().ifPresent(error -> Navigation.check(error, shown));
    }
}
