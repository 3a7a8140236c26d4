package dev.plumbline.browser.act;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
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

    /** Starts the journal afresh, so that it speaks of this page alone. */
    public static Outcome go(Page page, String url, Deadline deadline) {
        page.journal().clear();
        var aftermath = new Aftermath(page);
        String shown = page.redactor().mask(url);
        deadline.waitingBecause(shown + " did not load", "Check the server, or allow more time with --timeout.");
        String error = start(page, url, deadline).path("errorText").asString("");
        // Also after a failure, so that Chrome's error page is in place before the next command.
        boolean usable = aftermath.settle(page.mainFrame(), deadline);
        page.channel().check();
        if (!error.isEmpty() && !error.equals(EMPTY_ERROR_PAGE)) {
            throw new PlumbException(
                    FAILED,
                    "Cannot open " + shown + ": " + error + ".",
                    "Check that the address is that of a page, and that its server is running.");
        }
        if (!usable) {
            deadline.check();
        }
        return aftermath.reportArrival("opened", deadline);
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
