package dev.plumbline.browser.guard;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A text as the rules see it: lower-case words between {@code ^} and {@code $}, without digits or punctuation. Chinese,
 * Japanese and Korean have no dependable spaces, so their terms are sought in a copy that has none.
 */
record Wording(String spaced, String joined) {
    private static final Pattern NO_WORD = Pattern.compile("[^\\p{L}\\p{M}]+");
    private static final Pattern HUMP = Pattern.compile("(?<=[a-z])(?=[A-Z])");

    private Wording(String spaced) {
        this(spaced, spaced.replace(" ", ""));
    }

    static Wording of(String text) {
        String words = words(text);
        return new Wording(words.isEmpty() ? "^ $" : "^ " + words + " $");
    }

    /** For paths and identifiers, where {@code deleteUser} is two words. */
    static Wording ofCode(String text) {
        return of(HUMP.matcher(text).replaceAll(" "));
    }

    boolean isBlank() {
        return joined.equals("^$");
    }

    static String words(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('ё', 'е');
        return NO_WORD.matcher(plain).replaceAll(" ").strip();
    }
}
