package dev.plumbline.browser.snapshot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the lines of a snapshot. The page script quotes any text that could be taken for one of its own lines. */
public final class Lines {
    private static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
    private static final Pattern STRING = Pattern.compile(QUOTED);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");
    private static final Pattern CONTROL = Pattern.compile(" *[a-z]+(?: " + QUOTED + ")? \\[e\\d+]");
    private static final Pattern GROUP = Pattern.compile(" *(?!row:)[a-z]+(?: " + QUOTED + ")?(?: modal)?:");
    private static final Pattern DESCRIBED = Pattern.compile(" *(?:heading|img|text) \"");

    private Lines() {}

    /** The controls, each below the groups that hold it. */
    public static List<String> interactive(List<String> lines) {
        List<String> kept = new ArrayList<>();
        Deque<String> unshownGroups = new ArrayDeque<>();
        for (String line : lines) {
            while (!unshownGroups.isEmpty() && indent(unshownGroups.getLast()) >= indent(line)) {
                unshownGroups.removeLast();
            }
            if (refEnd(line) > 0) {
                kept.addAll(unshownGroups);
                unshownGroups.clear();
                kept.add(line);
            } else if (GROUP.matcher(line).matches()) {
                unshownGroups.addLast(line);
            }
        }
        return kept;
    }

    /** What the page says in a line, without the roles, refs and states around it. */
    public static String words(String line) {
        if (refEnd(line) == 0 && !DESCRIBED.matcher(line).lookingAt()) {
            return line.strip();
        }
        return STRING.matcher(line)
                .results()
                .map(string -> string.group().substring(1, string.group().length() - 1))
                .map(text -> ESCAPE.matcher(text)
                        .replaceAll(escape -> escape.group(1).equals("n") ? " " : "$1"))
                .collect(joining(" "));
    }

    static boolean isHeading(String line) {
        return line.startsWith("heading \"", indent(line));
    }

    /** Where a control's ref ends; 0 in any other line. */
    static int refEnd(String line) {
        var control = CONTROL.matcher(line);
        return control.lookingAt() ? control.end() : 0;
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }
}
