package dev.plumbline.browser.state;

import dev.plumbline.browser.session.Browser;
import dev.plumbline.core.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** Cookies and localStorage, shaped as Playwright's storage-state file. */
public record StorageState(List<Cookie> cookies, List<Origin> origins) {
    public record Origin(String origin, List<WebStorage.Item> localStorage) {}

    /** Origins that hold nothing are left out. */
    public static StorageState capture(Browser browser, Deadline deadline) {
        List<Origin> origins = new ArrayList<>();
        browser.requireOwn("cookies and storage");
        try (var scratch = new ScratchTab(browser.tabs().openUnlisted(deadline))) {
            for (String origin : new TreeSet<>(browser.shared().network().origins())) {
                List<WebStorage.Item> items =
                        scratch.localStorage(origin, deadline).items(deadline);
                if (!items.isEmpty()) {
                    origins.add(new Origin(origin, items));
                }
            }
        }
        return new StorageState(CookieJar.of(browser).list(deadline), origins);
    }

    /** Adds to what the browser has, and gives the cookies that Chrome did not take. */
    public List<Cookie> restore(Browser browser, Deadline deadline) {
        browser.requireOwn("cookies and storage");
        try (var scratch = new ScratchTab(browser.tabs().openUnlisted(deadline))) {
            for (Origin each : origins) {
                browser.shared().network().noteOrigin(each.origin());
                scratch.localStorage(each.origin(), deadline).set(each.localStorage(), deadline);
            }
        }
        return CookieJar.of(browser).set(cookies, deadline);
    }

    public StorageState withoutExpiredCookies() {
        return new StorageState(
                cookies.stream().filter(cookie -> !cookie.hasExpired()).toList(), origins);
    }
}
