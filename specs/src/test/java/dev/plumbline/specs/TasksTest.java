package dev.plumbline.specs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TasksTest {
    @Test
    void everyKindOfBoxCountsAndOnlyAnXIsDone() {
        String markdown = "\uFEFF- [x] one\r\n    * [ ] two\r\n1. [X] three\n+ [~] four\n2) [] five\n"
                + "- [1](link)\n```\n- [ ] an example\n```\n- plain";

        assertThat(Tasks.parse(markdown))
                .containsExactly(
                        new Task("one", 1, true),
                        new Task("two", 2, false),
                        new Task("three", 3, true),
                        new Task("four", 4, false),
                        new Task("five", 5, false));
    }
}
