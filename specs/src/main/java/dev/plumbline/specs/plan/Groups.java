package dev.plumbline.specs.plan;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Deque;

/** Follows the headings that tasks stand under, such as phases and chunks, while a plan is read from the top. */
final class Groups {
    private record Group(int level, String text) {}

    private final Deque<Group> open = new ArrayDeque<>();

    /** Enters a heading, given with the text that follows it. The plan's title is no group. */
    void enter(Passage introduction, boolean isTitle) {
        int level = introduction.rows().getFirst().level();
        leave(level);
        if (!isTitle) {
            open.addLast(new Group(level, introduction.text()));
        }
    }

    /** Leaves the groups that a heading of this level ends. */
    void leave(int level) {
        open.removeIf(group -> group.level() >= level);
    }

    String text() {
        return open.stream().map(Group::text).collect(joining("\n\n"));
    }
}
