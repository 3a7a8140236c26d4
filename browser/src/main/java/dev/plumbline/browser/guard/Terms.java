package dev.plumbline.browser.guard;

import java.util.List;
import java.util.regex.Pattern;

/** Words and phrases to look for. {@code *} ends a stem, and {@code ^} and {@code $} tie a term to the text's ends. */
final class Terms {
    private static final Pattern UNSPACED = Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\p{IsHiragana}\\p{IsKatakana}]");

    private record Term(String literal, boolean unspaced) {
        static Term of(String written) {
            String literal = (written.startsWith("^") ? "^ " : " ")
                    + Wording.words(written)
                    + (written.endsWith("$") ? " $" : written.endsWith("*") ? "" : " ");
            boolean unspaced = UNSPACED.matcher(written).find();
            return new Term(unspaced ? literal.replace(" ", "") : literal, unspaced);
        }

        String viewOf(Wording text) {
            return unspaced ? text.joined() : text.spaced();
        }
    }

    private final List<Term> terms;

    Terms(List<String> written) {
        terms = written.stream().map(Term::of).toList();
    }

    boolean occurIn(Wording text) {
        return terms.stream().anyMatch(term -> term.viewOf(text).contains(term.literal()));
    }

    /** Where the last of them ends, counted in letters; -1 if there is none. */
    int lastEndIn(Wording text) {
        int last = -1;
        for (Term term : terms) {
            String view = term.viewOf(text);
            int start = view.lastIndexOf(term.literal());
            if (start >= 0) {
                last = Math.max(
                        last,
                        view.substring(0, start + term.literal().length())
                                .replace(" ", "")
                                .length());
            }
        }
        return last;
    }

    /** The text with each of them struck out. */
    Wording strikeFrom(Wording text) {
        String spaced = text.spaced();
        String joined = text.joined();
        for (Term term : terms) {
            if (term.unspaced()) {
                joined = joined.replace(term.literal(), "-");
            } else {
                spaced = spaced.replace(term.literal(), " - ");
            }
        }
        return new Wording(spaced, joined);
    }
}
