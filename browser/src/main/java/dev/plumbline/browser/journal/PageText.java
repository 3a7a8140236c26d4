package dev.plumbline.browser.journal;

import dev.plumbline.core.Console;
import java.util.regex.Pattern;

/** Makes text that a page controls fit to print. */
public final class PageText {
    private static final Pattern BREAK = Pattern.compile("[\\s\\u2028\\u2029]+");
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private PageText() {}

    /** One line of valid Unicode without control characters, ending in an ellipsis if it had to be cut. */
    public static String line(String text, int maxLength) {
        String cut = text.length() > maxLength ? text.substring(0, maxLength) + "…" : text;
        String valid = LONE_SURROGATE.matcher(cut).replaceAll("\uFFFD");
        return Console.printable(BREAK.matcher(valid).replaceAll(" ")).strip();
    }
}
