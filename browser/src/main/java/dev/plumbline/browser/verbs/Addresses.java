package dev.plumbline.browser.verbs;

import dev.plumbline.browser.act.Navigation;
import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.core.PlumbException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Completes what a user typed after {@code goto} or {@code login}. */
public final class Addresses {
    private static final Pattern ORIGIN = Pattern.compile("(?i)^https?://[^/?#]+");

    /** Without a scheme, a port or a dot in its first part, unless that is the name of a page. */
    private static final Pattern RELATIVE = Pattern.compile(
            "(?is)(?!localhost\\b)([^\\s:./?#]*|\\.\\.?|[^\\s:/?#]+\\.(html?|php|aspx?|jsp))([/?#].*)?");

    private Addresses() {}

    /** {@code /cart} starts at the root of the base URL's site, and {@code cart} in its folder. */
    public static String complete(String typed, Settings settings) {
        return Reach.address(settings.caller(), whole(typed, settings));
    }

    private static String whole(String typed, Settings settings) {
        String address = typed.strip();
        if (address.isEmpty() || !RELATIVE.matcher(address).matches()) {
            return Navigation.url(address);
        }
        String base = Navigation.url(settings.baseUrl()
                .orElseThrow(() -> PlumbException.usage(
                        "BROWSER_URL_INVALID",
                        "'" + address + "' is not a whole address, and no base URL is set.",
                        "Give one such as http://localhost:3000/ or file:///path/page.html, or set browser.baseUrl.")));
        Matcher origin = ORIGIN.matcher(base);
        if (address.startsWith("/") && origin.find()) {
            return origin.group() + address;
        }
        boolean samePage = address.startsWith("?") || address.startsWith("#");
        return samePage ? base + address : base.replaceFirst("/?$", "/") + address.replaceFirst("^/", "");
    }
}
