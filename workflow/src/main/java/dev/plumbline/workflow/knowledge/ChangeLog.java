package dev.plumbline.workflow.knowledge;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Console;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The format of a change's {@code log.md}: one {@code TIME AUTHOR [TAG] TEXT} a line. The lines are indented, which
 * makes them a code block, so no viewer takes an agent's text for markup and none of it needs escaping.
 */
public final class ChangeLog {
    public static final String FILE = "log.md";
    public static final int LONGEST_TEXT = 300;

    private static final String INDENT = "    ";
    private static final String TIME = "\\d{4}-\\S++";

    /** A person may leave out the time and the author, and write a list. */
    private static final Pattern LINE = Pattern.compile("(?i)[\\h\\uFEFF]*+(?:(?:[-*+]|\\d++[.)])\\h++)?(?:(?<at>"
            + TIME + ")(?<by>[^\\[]*+))?\\[(?<tag>CODE|RULE|TASK|HUMAN)](?<text>.*+)");

    private static final Pattern LINE_BREAK = Pattern.compile("\\R");

    public enum Tag {
        /** A fact about the code. */
        CODE,
        /** A rule that should outlast the change. */
        RULE,
        /** A note on this change alone. */
        TASK,
        /** What a person said. */
        HUMAN
    }

    /**
     * Fails with {@code LOG_ENTRY_INVALID} unless the text is one line of 1 to 300 characters.
     *
     * @param at an ISO date or time; it and {@code by} are empty in a line that was written without them
     */
    public record Entry(Tag tag, String text, String by, String at) {
        public Entry {
            if (LINE_BREAK.matcher(text.strip()).find()) {
                throw invalid("has several lines", "Write one entry for each fact.");
            }
            text = Console.printable(text).strip();
            if (text.isEmpty() || length(text) > LONGEST_TEXT) {
                throw invalid("has " + length(text) + " characters", "Say it in 1 to " + LONGEST_TEXT + " characters.");
            }
            by = Console.printable(by)
                    .replaceAll("[\\h\\v]+", " ")
                    .replace('[', '(')
                    .replace(']', ')')
                    .strip();
            if (!at.matches(TIME) && !(at + by).isEmpty()) {
                throw invalid("has the time '" + at + "'", "Write it like 2027-01-31T12:00:00Z.");
            }
        }

        public String line() {
            return ((at + " " + by).strip() + " [" + tag + "] " + text).strip();
        }
    }

    private ChangeLog() {}

    /** The new text of the log. What it held stays as it was. */
    public static String append(String existing, List<Entry> more) {
        if (more.isEmpty()) {
            return existing;
        }
        String end = existing.contains("\r\n") ? "\r\n" : "\n";
        var log = new StringBuilder(existing.isEmpty() ? "# Log" : existing);
        String last = log.toString().lines().reduce("", (_, later) -> later);
        if (!existing.endsWith("\n")) {
            log.append(end);
        }
        if (!last.isBlank() && !last.startsWith(INDENT)) {
            log.append(end);
        }
        more.forEach(entry -> log.append(INDENT).append(entry.line()).append(end));
        return log.toString();
    }

    /** Oldest first. Other lines are passed over, and a text that someone made too long is cut. */
    public static List<Entry> parse(String text) {
        return LINE_BREAK
                .splitAsStream(text)
                .map(line -> LINE.matcher(Console.printable(line)))
                .filter(line -> line.matches() && !line.group("text").isBlank())
                .map(line -> new Entry(
                        Tag.valueOf(line.group("tag").toUpperCase(Locale.ROOT)),
                        Names.shortened(line.group("text").strip(), LONGEST_TEXT),
                        requireNonNullElse(line.group("by"), ""),
                        requireNonNullElse(line.group("at"), "")))
                .toList();
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    private static PlumbException invalid(String fault, String fix) {
        return PlumbException.usage("LOG_ENTRY_INVALID", "The log entry " + fault + ".", fix);
    }
}
