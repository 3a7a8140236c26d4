package dev.plumbline.specs.plan;

import static java.util.stream.Collectors.toSet;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.specs.markdown.Markdown;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The tasks of a plan, in whichever form it has them, and the document that they were found in. */
record Sections(Passage document, List<Section> tasks) {
    /** Each task may wait for every earlier one, so the result grows with the square of this. */
    private static final int MOST_TASKS = 1000;

    private static final String EXPECTED = "Give each task a heading such as '### Task 1: Title',"
            + " or a numbered checkbox such as '- [ ] 1.1 Title'.";

    static Sections find(String text, String source) {
        Passage document = Passage.of(Fences.scan(text));
        int openFence = document.markdown().openFence();
        List<Section> headed = TaskHeadings.find(document);
        List<Section> tasks = headed.isEmpty() ? TaskList.find(document, source) : headed;
        if (tasks.isEmpty()) {
            throw noTasks(document, openFence, source);
        }
        if (tasks.size() > MOST_TASKS) {
            throw new PlumbException(
                    Diagnostic.error("PLAN_TOO_LARGE", "The plan has more than " + MOST_TASKS + " tasks.", "Split it.")
                            .at(source));
        }
        if (openFence != 0) {
            Set<String> ids = tasks.stream().map(Section::id).collect(toSet());
            Predicate<Row> opensTask = headed.isEmpty()
                    ? row -> row.box() != null && row.number() > openFence
                    : row ->
                            TaskHeadings.id(row).filter(id -> !ids.contains(id)).isPresent();
            refuseHiddenTasks(document, opensTask, openFence, source);
        }
        refuseDuplicates(tasks, source);
        return new Sections(document, tasks);
    }

    private static PlumbException noTasks(Passage document, int openFence, String source) {
        List<Row> boxes =
                document.rows().stream().filter(row -> row.box() != null).toList();
        String cause;
        if (openFence != 0) {
            cause = " The code fence on line " + openFence + " is never closed, which may hide them.";
        } else if (!boxes.isEmpty()) {
            cause = " The checkboxes from line " + boxes.getFirst().number()
                    + " on read as a checklist: they have no numbers and stand under no 'Tasks' heading.";
        } else {
            cause = hidden(document)
                    .filter(row -> TaskHeadings.id(row).isPresent())
                    .findFirst()
                    .map(row -> " The task heading on line " + row.number() + " is inside a code fence or a comment.")
                    .orElse("");
        }
        return new PlumbException(Diagnostic.error("PLAN_NO_TASKS", "The file has no tasks." + cause, EXPECTED)
                .at(source));
    }

    private static void refuseHiddenTasks(Passage document, Predicate<Row> opensTask, int openFence, String source) {
        Optional<Row> task = hidden(document).filter(opensTask).findFirst();
        if (task.isPresent()) {
            throw new PlumbException(Diagnostic.error(
                            "PLAN_UNCLOSED_FENCE",
                            "The code fences from here on do not pair up, so line %d may be a task or quoted text."
                                    .formatted(task.get().number()),
                            "Close each fence. Open and close one that quotes other fences with four backticks.")
                    .at(source, openFence));
        }
    }

    private static Stream<Row> hidden(Passage document) {
        Set<Integer> visible = document.rows().stream().map(Row::number).collect(toSet());
        return Markdown.allLines(document.markdown().source()).stream()
                .filter(line -> !visible.contains(line.number()))
                .map(Row::of);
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
                                "Give each task an id of its own, such as %1$sa and %1$sb.".formatted(section.id()))
                        .at(source, section.line()));
            }
        }
    }
}
