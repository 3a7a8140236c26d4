package dev.plumbline.browser.network;

import java.net.IDN;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells origins as Chrome does, so that they can be compared as text. */
public final class Origins {
    private static final Pattern START = Pattern.compile(
            "(?i)(https?)://(?:[^/?#\\\\]*@)?" + "([\\p{L}\\w.-]{1,253}|\\[[\\da-f:.]+])(?::(\\d{1,5}))?(?=[/?#]|$)");

    private Origins() {}

    /** Empty unless it is an http or https URL. */
    public static Optional<String> of(String url) {
        Matcher start = START.matcher(url);
        if (!start.lookingAt()) {
            return Optional.empty();
        }
        String scheme = start.group(1).toLowerCase(Locale.ROOT);
        String port = start.group(3);
        boolean usual = port == null || port.equals(scheme.equals("https") ? "443" : "80");
        return Optional.of(scheme + "://" + ascii(start.group(2)).toLowerCase(Locale.ROOT) + (usual ? "" : ":" + port));
    }

    public static String host(String origin) {
        return origin.replaceAll("^https?://|:\\d+$", "");
    }

    private static String ascii(String host) {
        try {
            return IDN.toASCII(host);
        } catch (IllegalArgumentException e) {
            // Chrome also opens hosts that DNS would refuse, such as one with an empty label.
            return host;
        }
    }
}
