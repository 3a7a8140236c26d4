package dev.plumbline.specs.model;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** How the names of capabilities, requirements, scenarios and tests are compared. */
public final class Titles {
    private static final Pattern WHITE_SPACE = Pattern.compile("[\\s\\h]+");

    private Titles() {}

    /** Equal for titles that differ only in letter case, white space or the encoding of accents. */
    public static String key(String title) {
        return Normalizer.normalize(squeeze(title), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    static boolean sameWords(String one, String other) {
        return one.equals(other) || squeeze(one).equals(squeeze(other));
    }

    static boolean sameLines(String one, String other) {
        return one.equals(other) || one.lines().toList().equals(other.lines().toList());
    }

    public static String squeeze(String text) {
        return (isSqueezed(text) ? text : WHITE_SPACE.matcher(text).replaceAll(" ")).strip();
    }

    /** Most titles are plain ASCII with single spaces, and the pattern is many times slower than this loop. */
    private static boolean isSqueezed(String text) {
        char previous = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next < ' ' || next > '~' || (next == ' ' && previous == ' ')) {
                return false;
            }
            previous = next;
        }
        return true;
    }
}
