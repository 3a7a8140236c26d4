package dev.plumbline.specs.plan;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Follows the headings that tasks stand under, such as phases and chunks, while a plan is read from the top. */
final class Groups {
    private final Deque<Passage> open = new ArrayDeque<>();
    private boolean hasTitle;
    private @Nullable String text;

    /** Enters a heading, given with the text that follows it. The plan's title is no group. */
    void enter(Passage introduction) {
        int level = introduction.first().level();
        leave(level);
        if (level == 1 && !hasTitle) {
            hasTitle = true;
        } else {
            open.addLast(introduction);
            text = null;
        }
    }

    /** Leaves the groups that a heading of this level ends. */
    void leave(int level) {
        if (open.removeIf(group -> group.first().level() >= level)) {
            text = null;
        }
    }

    /** One string for all tasks of a group. */
    String text() {
        if (text == null) {
            text = open.stream().map(Passage::text).collect(joining("\n\n"));
        }
        return text;
    }
}
