package dev.plumbline.browser.condition;

import dev.plumbline.browser.journal.PageText;
import dev.plumbline.core.data.Json;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A text to look for. Any run of white space equals any other, and letter case counts. */
public record Phrase(String text, boolean whole) {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern UNSEEN = Pattern.compile("[\\u00AD\\u200B\\uFEFF\\u202A-\\u202E\\u2066-\\u2069]");
    private static final int LONGEST_QUOTE = 200;

    /** Every text contains the empty one, so that is always looked for as a whole. */
    public Phrase {
        text = plain(text);
        whole = whole || text.isEmpty();
    }

    /** A number matches only as a whole: "1 item" is not in "11 items", nor "$5" in "$5.99". */
    public boolean isIn(String seen) {
        if (whole) {
            return plain(seen).equals(text);
        }
        String before = Character.isDigit(text.charAt(0)) ? "(?<!\\d[.,]?)" : "";
        String after = Character.isDigit(text.charAt(text.length() - 1)) ? "(?![.,]?\\d)" : "";
        return Pattern.compile(before + Pattern.quote(text) + after)
                .matcher(plain(seen))
                .find();
    }

    /** All of a short text; of a long one, the shortest line that has most of this phrase's words. */
    String nearestIn(String seen) {
        if (seen.length() <= LONGEST_QUOTE) {
            return quote(seen);
        }
        List<String> words = SPACE.splitAsStream(text.toLowerCase(Locale.ROOT)).toList();
        String best = seen;
        int bestScore = 0;
        for (String line : seen.lines().toList()) {
            int score = words.stream()
                    .filter(line.toLowerCase(Locale.ROOT)::contains)
                    .mapToInt(String::length)
                    .sum();
            if (score > bestScore || (score > 0 && score == bestScore && line.length() < best.length())) {
                best = line;
                bestScore = score;
            }
        }
        return (bestScore > 0 ? "at best " : "") + quote(best);
    }

    static String quote(String text) {
        return Json.compact(PageText.line(text, LONGEST_QUOTE));
    }

    @Override
    public String toString() {
        return (whole ? "exactly " : "") + Json.compact(text);
    }

    private static String plain(String text) {
        return SPACE.matcher(UNSEEN.matcher(text).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }
}
