package dev.plumbline.specs;

import dev.plumbline.specs.markdown.Markdown;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the checkboxes of a Markdown task list, at any depth and with any list marker. */
public final class Tasks {
    /** The look-ahead keeps a link such as {@code - [1](url)} from being a box. */
    private static final Pattern BOX =
            Pattern.compile("\\s*+(?:[-*+]|\\d{1,9}[.)])\\s*+\\[(?:\\s++]|\\s*+([^\\]\\s]?)\\s*+](?![(\\[]))");

    private Tasks() {}

    public static List<Task> parse(String markdown) {
        return Markdown.scan(markdown).lines().stream()
                .flatMap(line -> of(line.text(), line.number()).stream())
                .toList();
    }

    /** The checkbox that this line starts with. */
    public static Optional<Task> of(String line, int number) {
        Matcher box = BOX.matcher(line);
        return box.lookingAt()
                ? Optional.of(new Task(line.substring(box.end()).strip(), number, "x".equalsIgnoreCase(box.group(1))))
                : Optional.empty();
    }
}
