package dev.plumbline.browser.verbs.network;

import dev.plumbline.browser.act.Navigation;
import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.network.Origins;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The origins and files that these verbs are given. */
final class Places {
    static final String ORIGIN = "A URL of the site, such as localhost:3000 (default: the tab's)";
    static final String DOMAIN = "Only those of this domain and its subdomains";

    private Places() {}

    static @Nullable String origin(@Nullable String typed) {
        return typed == null ? null : parse(typed);
    }

    static String parse(String typed) {
        return Origins.of(Navigation.url(typed))
                .orElseThrow(() -> PlumbException.usage(
                        "BROWSER_URL_INVALID",
                        "'" + typed + "' has no http or https origin.",
                        "Give one such as http://localhost:3000."));
    }

    static String orTabs(@Nullable String origin, Browser browser, Deadline deadline) {
        if (origin != null) {
            return origin;
        }
        return Origins.of(browser.tab(deadline).page().mainFrame().url())
                .orElseThrow(() -> new PlumbException(
                        "BROWSER_NO_ORIGIN", "The tab shows no http or https page.", "Add --origin URL."));
    }

    /** Other endings are refused, so that a slip cannot overwrite a source file. */
    static Path output(Caller caller, String file, String ending) {
        if (!file.toLowerCase(Locale.ROOT).endsWith(ending)) {
            throw PlumbException.usage("BAD_USAGE", file + " does not end in " + ending + ".", "Rename it.");
        }
        return Reach.file(caller, file);
    }
}
