package dev.plumbline.core;

import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** How values are spelled for users, and what a misspelt name most likely meant. */
public final class Names {
    private static final int LONGEST_TYPO = 100;

    private Names() {}

    /** {@code WAITING_APPROVAL} is {@code waiting-approval}, in files, flags and JSON alike. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String of(Duration time) {
        long millis = time.plusNanos(500_000).toMillis();
        if (millis < 1000) {
            return millis + " ms";
        }
        return millis < 60_000
                ? String.format(Locale.ROOT, "%.1f s", millis / 1000.0)
                : String.format(Locale.ROOT, "%d min %02d s", time.toMinutes(), time.toSecondsPart());
    }

    public static String dollars(double usd) {
        return String.format(Locale.ROOT, "$%.2f", usd);
    }

    /** At most so many characters, the last of them an ellipsis if it was cut. */
    public static String shortened(String text, int longest) {
        return text.codePointCount(0, text.length()) <= longest
                ? text
                : text.substring(0, text.offsetByCodePoints(0, longest - 1)) + "…";
    }

    /** "1 test", "2 tests". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static Optional<String> nearest(String typed, Collection<String> valid) {
        String lower =
                typed.substring(0, Math.min(typed.length(), LONGEST_TYPO)).toLowerCase(Locale.ROOT);
        var distance = LevenshteinDistance.getDefaultInstance();
        return valid.stream().min(Comparator.comparing(name -> distance.apply(lower, name.toLowerCase(Locale.ROOT))));
    }

    /** The start of a fix line, where the valid names are too many to list; empty if there are none. */
    public static String didYouMean(String typed, Collection<String> valid) {
        return nearest(typed, valid)
                .map(name -> "Did you mean '" + name + "'? ")
                .orElse("");
    }

    /** A fix line for a name that is not among the valid ones. */
    public static String suggest(String typed, Collection<String> valid) {
        return nearest(typed, valid)
                .map(name -> "Did you mean '" + name + "'? Valid here: " + String.join(", ", valid) + ".")
                .orElse("Remove it.");
    }
}
