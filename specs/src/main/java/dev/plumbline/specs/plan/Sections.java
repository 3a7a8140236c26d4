package dev.plumbline.specs.plan;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds the tasks of a plan in whichever form it has, or says why there are none. */
final class Sections {
    /** Each task may wait for every earlier one, so the result grows with the square of this. */
    static final int MOST_TASKS = 1000;

    private Sections() {}

    static List<Section> find(Passage document, String source) {
        List<Section> sections = TaskHeadings.find(document);
        if (sections.isEmpty()) {
            sections = TaskList.find(document);
        }
        if (sections.isEmpty()) {
            throw new PlumbException(Diagnostic.error(
                            "PLAN_NO_TASKS",
                            "The file has no tasks.",
                            "Give each task a heading such as '### Task 1: Title', or a checkbox such as '- [ ] 1.1 Title'.")
                    .at(source));
        }
        if (sections.size() > MOST_TASKS) {
            throw new PlumbException(
                    Diagnostic.error("PLAN_TOO_LARGE", "The plan has more than " + MOST_TASKS + " tasks.", "Split it.")
                            .at(source));
        }
        refuseDuplicates(sections, source);
        return sections;
    }

    private static void refuseDuplicates(List<Section> sections, String source) {
        Map<String, Section> byId = new HashMap<>();
        for (Section section : sections) {
            Section first = byId.putIfAbsent(section.id().toLowerCase(Locale.ROOT), section);
            if (first != null) {
                throw new PlumbException(Diagnostic.error(
                                "PLAN_DUPLICATE_TASK",
                                "The tasks on lines %d and %d both have the id %s."
                                        .formatted(first.line(), section.line(), section.id()),
                                "Give each task an id of its own, such as 3a and 3b.")
                        .at(source, section.line()));
            }
        }
    }
}
