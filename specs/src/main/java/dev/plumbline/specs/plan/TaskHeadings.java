package dev.plumbline.specs.plan;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds tasks that have a heading each, such as {@code ### Task 2: Title}. */
final class TaskHeadings {
    private static final Pattern TASK = Pattern.compile("(?ius)[^\\p{L}\\d]*+(?:\\[.]\\h*+)?(?:" + Section.TASK_WORD
            + ")\\h*+[#№]?(?<id>" + Section.ID + "(?:-\\d{1,9}+)?|(?<=\\h)" + Section.LETTER_ID
            + "(?=\\h*+[:：.—–]))(?![\\p{L}\\d])\\h*+(?<separator>[:：.)—–-]*+)\\h*+(?<title>.*)");

    /** Some authors give the parts of a task headings as high as the task's own. */
    private static final Pattern PART =
            Pattern.compile("(?iu)(?:" + Section.STEP_WORD + ")\\h*+\\d|(?:Files|Interfaces|Steps):?$");

    /** What closes a plan, even where its heading is deeper than the last task's. */
    private static final Pattern CLOSING = Pattern.compile("(?i)(?:Plan )?Self[- ]Review|Execution Handoff");

    private static final Pattern FIRST_STEP = Pattern.compile("\\D*+(?:\\d++\\.)?[01](?!\\d)");

    private final Passage document;
    private final Set<String> punctuatedIds;

    private TaskHeadings(Passage document) {
        this.document = document;
        punctuatedIds = document.rows().stream()
                .flatMap(row -> match(row).stream())
                .filter(TaskHeadings::isPunctuated)
                .map(task -> task.group("id"))
                .collect(toSet());
    }

    static List<Section> find(Passage document) {
        return new TaskHeadings(document).sections();
    }

    static Optional<String> id(Row row) {
        return match(row).map(task -> task.group("id"));
    }

    private List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        var groups = new Groups();
        List<Row> rows = document.rows();
        int index = document.next(-1, Row::isHeading);
        while (index < rows.size()) {
            Row heading = rows.get(index);
            MatchResult task = task(heading).orElse(null);
            int end = task == null ? document.next(index, Row::isHeading) : end(index);
            if (task == null || onlyGroups(task.group("id"), index, end)) {
                groups.enter(document.slice(index, end));
            } else {
                groups.leave(heading.level());
                sections.add(
                        new Section(task.group("id"), task.group("title"), groups.text(), document.slice(index, end)));
            }
            index = end;
        }
        return sections;
    }

    private int end(int index) {
        int level = document.rows().get(index).level();
        int nextTask = document.next(index, row -> task(row).isPresent());
        boolean isLast = nextTask == document.rows().size();
        Predicate<Row> ends = row -> row.isHeading()
                && (row.level() <= level
                        ? !PART.matcher(row.plain()).lookingAt()
                        : task(row).isPresent()
                                || (isLast && CLOSING.matcher(row.plain()).lookingAt()));
        return Math.min(nextTask, document.next(lastStep(index, document.next(index, ends), nextTask), ends));
    }

    /** A heading between Step 1 and Step 2 is quoted text that a broken fence let out, and the task goes on after it. */
    private int lastStep(int index, int heading, int nextTask) {
        int last = index;
        for (int i = index + 1; i < nextTask; i++) {
            Row row = document.rows().get(i);
            if (row.isNumberedStep()) {
                if (i >= heading
                        && (last == index || FIRST_STEP.matcher(row.plain()).lookingAt())) {
                    break;
                }
                last = i;
            }
        }
        return last;
    }

    /** Task 2 is the group of 2.1 and 2.2, unless it has steps of its own. */
    private boolean onlyGroups(String id, int index, int end) {
        List<Row> rows = document.rows();
        return end < rows.size()
                && rows.get(end).level() > rows.get(index).level()
                && task(rows.get(end))
                        .filter(next -> next.group("id").startsWith(id))
                        .isPresent()
                && rows.subList(index, end).stream().noneMatch(Row::isStep);
    }

    /** Beside "Task 3: Title", a heading such as "Task 3 progress note" is only about that task. */
    private Optional<MatchResult> task(Row row) {
        return match(row).filter(task -> isPunctuated(task) || !punctuatedIds.contains(task.group("id")));
    }

    private static boolean isPunctuated(MatchResult task) {
        return !task.group("separator").isEmpty() || task.group("title").isEmpty();
    }

    private static Optional<MatchResult> match(Row row) {
        if (!row.isHeading()) {
            return Optional.empty();
        }
        Matcher task = TASK.matcher(row.plain());
        return task.matches() ? Optional.of(task) : Optional.empty();
    }
}
