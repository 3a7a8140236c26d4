package dev.plumbline.specs.plan;

import dev.plumbline.specs.markdown.Markdown;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A run of whole lines of a plan.
 *
 * @param rows those of them that lie outside code fences
 * @param end the position in the source where the passage ends
 */
record Passage(Markdown markdown, List<Row> rows, int end) {
    static Passage of(Markdown markdown) {
        return new Passage(
                markdown,
                markdown.lines().stream().map(Row::of).toList(),
                markdown.source().length());
    }

    Row first() {
        return rows.getFirst();
    }

    /** From one row up to another, without the blank lines and rules at its end. */
    Passage slice(int from, int to) {
        int last = to;
        while (last > from + 1 && codeAfter(last - 1).isEmpty() && isFiller(rows.get(last - 1))) {
            last--;
        }
        return new Passage(markdown, rows.subList(from, last), startOf(last));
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

    /** Where the list item at {@code index} ends: its lines are indented, or run on without a gap. */
    int endOfItem(int index) {
        int indent = rows.get(index).indent();
        int next = index + 1;
        for (; next < rows.size(); next++) {
            Row row = rows.get(next);
            boolean runsOn = !rows.get(next - 1).isBlank() && !row.isItem() && !row.isRule();
            // One more space is a slip; a nested item starts under its parent's text.
            boolean nested = row.indent() > indent + (row.box() == null ? 0 : 1);
            if (row.isHeading() || !(row.isBlank() || nested || runsOn)) {
                break;
            }
        }
        return next;
    }

    Stream<String> code() {
        return IntStream.range(0, rows.size()).mapToObj(this::codeAfter);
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
