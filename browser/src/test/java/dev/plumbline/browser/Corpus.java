package dev.plumbline.browser;

import dev.plumbline.browser.script.Words;
import dev.plumbline.core.files.TextFiles;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Labelled pages for the stop rules. An entry is {@code == LABEL [STATUS] TITLE}, then its markup, then a line with
 * {@code >} for each command after the {@code goto}. The label is the code that the last command stops with, or
 * {@code ordinary}.
 */
final class Corpus {
    private static final Pattern HEAD = Pattern.compile("(\\w+) (?:(\\d{3}) )?(.+)");
    private static final String ARTICLE =
            "<p>The river rose through the night, and the town moved uphill.</p>".repeat(30);

    record Entry(String label, int status, String title, String html, List<List<String>> commands) {
        boolean isOrdinary() {
            return label.equals("ordinary");
        }
    }

    private Corpus() {}

    static List<Entry> read(String name) {
        return Stream.of(TextFiles.resource(Corpus.class, "/stops/" + name + ".txt")
                        .split("\n== "))
                .skip(1)
                .map(text -> entry(text.lines().toList()))
                .toList();
    }

    private static Entry entry(List<String> lines) {
        MatchResult head = HEAD.matcher(lines.getFirst()).results().findFirst().orElseThrow();
        return new Entry(
                head.group(1),
                head.group(2) == null ? 200 : Integer.parseInt(head.group(2)),
                head.group(3),
                lines.get(1).replace("{long}", ARTICLE),
                lines.stream()
                        .skip(2)
                        .map(line -> Words.split(line.substring(2), name -> name))
                        .toList());
    }
}
