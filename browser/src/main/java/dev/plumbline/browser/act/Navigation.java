package dev.plumbline.browser.act;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.journal.Activity;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Takes a tab to an address. */
public final class Navigation {
    public static final String FAILED = "BROWSER_NAVIGATION_FAILED";

    private static final Pattern COMPLETE = Pattern.compile("(?is)(https?://|file://|about:|data:).+");
    private static final Pattern LOCAL =
            Pattern.compile("(?i)(localhost|[\\w.-]+\\.localhost|[\\d.]+|\\[[\\da-f:]+])(:\\d+)?([/?#].*)?");
    private static final Pattern REMOTE = Pattern.compile("(?U)\\w[\\w-]*(\\.[\\w-]+)+(:\\d+)?([/?#].*)?");

    /** The server did answer, with an error status and no body; the journal has the status. */
    private static final String EMPTY_ERROR_PAGE = "net::ERR_HTTP_RESPONSE_CODE_FAILURE";

    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private Navigation() {}

    /** Completes an address as people type it: "localhost:3000", "example.com". */
    public static String url(String typed) {
        String address = typed.strip();
        if (COMPLETE.matcher(address).matches()) {
            return address;
        }
        if (LOCAL.matcher(address).matches()) {
            return "http://" + address;
        }
        if (REMOTE.matcher(address).matches()) {
            return "https://" + address;
        }
        throw invalid(address);
    }

    public static Outcome go(Page page, String url, Deadline deadline) {
        return go(page, url, "opened", deadline);
    }

    /** Starts the journal afresh, so that it speaks of this page alone. An open dialog is dismissed. */
    public static Outcome go(Page page, String url, String done, Deadline deadline) {
        page.journal().clear();
        page.network().log().noteGoto();
        var aftermath = new Aftermath(page);
        String shown = page.redactor().mask(url);
        explainWait(shown, deadline);
        JsonNode answer = page.dialogs().dismissDuring(() -> start(page, url, deadline), deadline);
        // Also after a failure, so that Chrome's error page is in place before the next command.
        boolean usable = aftermath.settle(page.mainFrame(), deadline);
        if (!page.channel().isOpen()) {
            page.channel().check();
        }
        if (answer.path("isDownload").asBoolean(false)) {
            return aftermath.report("the address is a download, so the tab stays where it was", false, null, List.of());
        }
        check(answer.path("errorText").asString(""), shown);
        if (!usable) {
            deadline.check();
        }
        return aftermath.reportArrival(done, deadline);
    }

    /** Says where a tab is, once a document that it is loading can be used, or after a moment. */
    public static Outcome enter(Page page, String done, Deadline deadline) {
        var aftermath = new Aftermath(page);
        page.awaitReady(deadline);
        if (!awaitDocument(page, 0, deadline.within(PATIENCE))) {
            return Outcome.of(done + ", which is still loading");
        }
        return aftermath.reportArrival(done, deadline.within(PATIENCE));
    }

    static boolean awaitDocument(Page page, long mark, Deadline deadline) {
        Activity activity = page.activity();
        return activity.await(() -> activity.runningSince(mark).stream().noneMatch(Activity.Work::essential), deadline);
    }

    static void explainWait(String shown, Deadline deadline) {
        deadline.waitingBecause(shown + " did not load", "Check the server, or allow more time with --timeout.");
    }

    /** Throws unless Chrome's error code is empty or harmless. */
    static void check(String error, String shown) {
        if (!error.isEmpty() && !error.equals(EMPTY_ERROR_PAGE)) {
            throw new PlumbException(
                    FAILED,
                    "Cannot open " + shown + ": " + error + ".",
                    "Check that the address is that of a page, and that its server is running.");
        }
    }

    private static JsonNode start(Page page, String url, Deadline deadline) {
        try {
            return page.channel().call("Page.navigate", Map.of("url", url), deadline);
        } catch (CdpException e) {
            page.channel().check();
            throw invalid(page.redactor().mask(url));
        } catch (PlumbException e) {
            // Chrome holds back every later call for as long as a navigation waits for its server.
            page.channel().tell("Page.stopLoading", Map.of());
            throw e;
        }
    }

    private static PlumbException invalid(String address) {
        return PlumbException.usage(
                "BROWSER_URL_INVALID",
                "'" + address + "' is not an address.",
                "Give a whole one, such as http://localhost:3000/ or file:///path/page.html.");
    }
}
