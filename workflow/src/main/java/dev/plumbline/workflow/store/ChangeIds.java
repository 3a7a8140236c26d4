package dev.plumbline.workflow.store;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.PlumbException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a change may be called. */
final class ChangeIds {
    private static final Pattern ID = Pattern.compile("(?!archive$)[a-z][a-z0-9-]{1,60}");
    private static final int WORDS_IN_ID = 6;

    private ChangeIds() {}

    static boolean isValid(String id) {
        return ID.matcher(id).matches();
    }

    static void check(String id) {
        if (!isValid(id)) {
            throw PlumbException.usage(
                    "BAD_CHANGE_ID",
                    "'" + id + "' cannot be a change's id.",
                    "Use 2 to 61 lowercase letters, digits and hyphens, starting with a letter: add-discount.");
        }
    }

    /** An id made of the text's first words, and then the same with ever higher numbers. */
    static Stream<String> candidates(String text) {
        String words = Pattern.compile("[a-z0-9]{1,20}")
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)
                        .replaceAll("\\p{M}", "")
                        .toLowerCase(Locale.ROOT))
                .results()
                .limit(WORDS_IN_ID)
                .map(MatchResult::group)
                .collect(joining("-"));
        String stem = (ID.matcher(words).lookingAt() ? words : "change-" + words)
                .replaceFirst("^(.{1,48}).*", "$1")
                .replaceFirst("-$", "");
        return Stream.concat(Stream.of(stem), IntStream.iterate(2, n -> n + 1).mapToObj(n -> stem + "-" + n));
    }
}
