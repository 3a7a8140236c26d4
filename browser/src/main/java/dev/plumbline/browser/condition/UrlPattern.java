package dev.plumbline.browser.condition;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A part of an address; or all of it, if {@code whole} or if it has a {@code *}, which stands for any text. */
public record UrlPattern(String text, boolean whole) {
    private static final Pattern ORIGIN = Pattern.compile("^\\w+://[^/?#]*");
    private static final Pattern NOT_AN_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");

    /** The address counts with or without its origin, and with or without its percent escapes. */
    public boolean matches(String url) {
        String decoded =
                URLDecoder.decode(NOT_AN_ESCAPE.matcher(url).replaceAll("%25").replace("+", "%2B"), UTF_8);
        return Stream.of(url, decoded)
                .flatMap(address -> Stream.of(address, ORIGIN.matcher(address).replaceFirst("")))
                .anyMatch(this::fits);
    }

    private boolean fits(String address) {
        if (!text.contains("*")) {
            // Every address contains a slash, so one alone means the site's root.
            return (whole || text.equals("/")) ? address.equals(text) : new Phrase(text, false).isIn(address);
        }
        List<String> parts = List.of(text.split("\\*", -1));
        if (!address.startsWith(parts.getFirst())) {
            return false;
        }
        int at = 0;
        for (String part : parts.subList(0, parts.size() - 1)) {
            at = address.indexOf(part, at);
            if (at < 0) {
                return false;
            }
            at += part.length();
        }
        return address.substring(at).endsWith(parts.getLast());
    }
}
