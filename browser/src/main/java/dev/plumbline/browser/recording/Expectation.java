package dev.plumbline.browser.recording;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the write is thought to look like: a method, parts of its URL, or both, as in {@code POST /api/orders}. */
public record Expectation(List<String> words) {
    private static final Pattern METHOD = Pattern.compile("(?i)GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE|SEND|RECEIVE");

    public static Expectation of(@Nullable String typed) {
        return new Expectation(
                typed == null || typed.isBlank()
                        ? List.of()
                        : List.of(typed.strip().split("\\s+")));
    }

    boolean names(String method, String url) {
        return !words.isEmpty()
                && words.stream()
                        .allMatch(word ->
                                METHOD.matcher(word).matches() ? word.equalsIgnoreCase(method) : url.contains(word));
    }

    /** Where nothing is expected, whatever is likely to be a write. */
    boolean marks(String method, String url, boolean likely) {
        return words.isEmpty() ? likely : names(method, url);
    }
}
