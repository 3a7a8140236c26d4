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
        return WHITE_SPACE.matcher(text).replaceAll(" ").strip();
    }
}
