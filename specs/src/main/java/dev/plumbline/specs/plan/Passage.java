package dev.plumbline.specs.plan;

import dev.plumbline.specs.markdown.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A run of whole lines of a plan.
 *
 * @param rows those of them that lie outside code fences
 * @param end the position in the source where the passage ends
 */
record Passage(Markdown markdown, List<Row> rows, int end) {
    /** A fenced block, its fences included, and the last line of text above it. */
    record Code(String text, Row introduction) {}

    static Passage of(String text) {
        Markdown markdown = Markdown.scan(text);
        return new Passage(markdown, markdown.lines().stream().map(Row::of).toList(), text.length());
    }

    /** From one row up to another, without the blank lines and rules at its end. */
    Passage slice(int from, int to) {
        int last = to;
        while (last > from + 1 && codeAfter(last - 1).isEmpty() && isFiller(rows.get(last - 1))) {
            last--;
        }
        return new Passage(markdown, rows.subList(from, last), last == from ? 0 : startOf(last));
    }

    /** The heading at {@code index} with all that lies under it. */
    Passage under(int index) {
        int level = rows.get(index).level();
        return slice(index, next(index, row -> row.isHeading() && row.level() <= level));
    }

    /** The index of the first such row after {@code index}, or else the number of rows. */
    int next(int index, Predicate<Row> wanted) {
        int next = index + 1;
        while (next < rows.size() && !wanted.test(rows.get(next))) {
            next++;
        }
        return next;
    }

    String text() {
        return rows.isEmpty()
                ? ""
                : markdown.source().substring(rows.getFirst().start(), end).stripTrailing();
    }

    List<Code> code() {
        List<Code> blocks = new ArrayList<>();
        int introduction = 0;
        for (int i = 0; i < rows.size(); i++) {
            introduction = rows.get(i).isBlank() ? introduction : i;
            String code = codeAfter(i);
            if (!code.isEmpty()) {
                blocks.add(new Code(code, rows.get(introduction)));
            }
        }
        return blocks;
    }

    /** What is fenced between this row and the next. */
    String codeAfter(int index) {
        return markdown.source()
                .substring(rows.get(index).end(), startOf(index + 1))
                .strip();
    }

    private int startOf(int index) {
        return index < rows.size() ? rows.get(index).start() : end;
    }

    private static boolean isFiller(Row row) {
        return row.isBlank() || row.isRule();
    }
}
