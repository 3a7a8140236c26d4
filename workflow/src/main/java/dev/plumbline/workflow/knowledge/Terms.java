package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.files.TextFiles;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Turns text of any language into terms to match. There is no dictionary: a word counts without its ending, and once
 * more by its first five letters, which joins most forms of an inflected word. Scripts that are written without
 * spaces count by pairs of characters.
 */
final class Terms {
    private static final int PREFIX = 5;
    private static final int SHORTEST_STEM = 3;
    private static final int LONGEST_WORD = 40;
    private static final String ENDING_LETTERS = "aeiouyаеиоуыэюяьйії";
    private static final List<String> ENDINGS = List.of("ing", "ed", "s", "ами", "ов", "ах", "ом");

    private static final Set<String> FILLERS =
            Set.copyOf(List.of(TextFiles.resource(Terms.class, "fillers.txt").split("\\s+")));

    private static final Set<Character.UnicodeScript> UNSPACED = EnumSet.of(
            Character.UnicodeScript.HAN,
            Character.UnicodeScript.HIRAGANA,
            Character.UnicodeScript.KATAKANA,
            Character.UnicodeScript.HANGUL,
            Character.UnicodeScript.THAI,
            Character.UnicodeScript.LAO,
            Character.UnicodeScript.KHMER,
            Character.UnicodeScript.MYANMAR);

    private enum Kind {
        GAP,
        SPACED,
        UNSPACED
    }

    private Terms() {}

    static void of(String written, Consumer<String> terms) {
        // Decomposed, so that an accent can be passed over.
        String text = Normalizer.normalize(written, Normalizer.Form.NFKD);
        var word = new StringBuilder();
        Kind kind = Kind.GAP;
        int previous = ' ';
        for (int at = 0; at < text.length(); ) {
            int letter = text.codePointAt(at);
            at += Character.charCount(letter);
            if (letter >= 0x300 && letter <= 0x36F) {
                continue;
            }
            Kind next = kindOf(letter);
            if (next != kind || (Character.isUpperCase(letter) && Character.isLowerCase(previous))) {
                add(word, kind, terms);
                word.setLength(0);
            }
            kind = next;
            previous = letter;
            word.appendCodePoint(Character.toLowerCase(letter));
        }
        add(word, kind, terms);
    }

    private static Kind kindOf(int letter) {
        if (letter < 0x900) {
            return Character.isLetterOrDigit(letter) ? Kind.SPACED : Kind.GAP;
        }
        int type = Character.getType(letter);
        boolean mark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
        if (!mark && !Character.isLetterOrDigit(letter)) {
            return Kind.GAP;
        }
        // Kana's voicing and length marks belong to no one script.
        boolean kana = letter >= 0x3099 && letter <= 0x30FF;
        return kana || UNSPACED.contains(Character.UnicodeScript.of(letter)) ? Kind.UNSPACED : Kind.SPACED;
    }

    private static void add(CharSequence letters, Kind kind, Consumer<String> terms) {
        if (kind == Kind.UNSPACED) {
            int[] run = Normalizer.normalize(letters, Normalizer.Form.NFC)
                    .codePoints()
                    .toArray();
            for (int at = 0; at < Math.max(1, run.length - 1); at++) {
                terms.accept(new String(run, at, Math.min(2, run.length)));
            }
        } else if (kind == Kind.SPACED && letters.length() > 1 && letters.length() <= LONGEST_WORD) {
            String word = letters.toString();
            if (!FILLERS.contains(word)) {
                String stem = stem(word);
                terms.accept(stem);
                terms.accept(stem.substring(0, Math.min(PREFIX, stem.length())) + "-");
            }
        }
    }

    private static String stem(String word) {
        int end = word.length();
        for (String ending : ENDINGS) {
            if (word.endsWith(ending) && end - ending.length() >= SHORTEST_STEM && !word.endsWith("ss")) {
                end -= ending.length();
                break;
            }
        }
        // A short Latin word keeps its vowel, or "logo" would be "log".
        int shortest = word.charAt(0) <= 'z' ? SHORTEST_STEM + 1 : SHORTEST_STEM;
        while (end > shortest && ENDING_LETTERS.indexOf(word.charAt(end - 1)) >= 0) {
            end--;
        }
        return word.substring(0, end);
    }
}
