package dev.plumbline.specs;

import dev.plumbline.specs.markdown.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the checkboxes of a Markdown task list, at any depth and with any list marker. */
public final class Tasks {
    /** The look-ahead keeps a link such as {@code - [1](url)} from being a box. */
    private static final Pattern BOX =
            Pattern.compile("\\s*+(?:[-*+]|\\d{1,9}[.)])\\s*+\\[(?:\\s++]|\\s*+([^\\]\\s]?)\\s*+](?![(\\[]))");

    private Tasks() {}

    public static List<Task> parse(String markdown) {
        List<Task> tasks = new ArrayList<>();
        for (Markdown.Line line : Markdown.scan(markdown).lines()) {
            Matcher box = BOX.matcher(line.text());
            if (box.lookingAt()) {
                String text = line.text().substring(box.end()).strip();
                tasks.add(new Task(text, line.number(), "x".equalsIgnoreCase(box.group(1))));
            }
        }
        return List.copyOf(tasks);
    }
}
