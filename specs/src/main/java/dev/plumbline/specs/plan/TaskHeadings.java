package dev.plumbline.specs.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds tasks that have a heading each, such as {@code ### Task 2: Title}. */
final class TaskHeadings {
    private static final Pattern TASK = Pattern.compile(
            "(?iu)[^\\p{L}\\d]*+(?:Task|Задача|Görev|任务|작업|태스크)\\h*+#?([a-z]?\\d++(?:\\.\\d++){0,3}+[a-z]?)(?![\\p{L}\\d])[\\h:：.—–-]*+(.*)");

    private TaskHeadings() {}

    static List<Section> find(Passage document) {
        List<Section> sections = new ArrayList<>();
        var groups = new Groups();
        List<Row> rows = document.rows();
        boolean first = true;
        int index = document.next(-1, Row::isHeading);
        while (index < rows.size()) {
            Row heading = rows.get(index);
            Matcher task = TASK.matcher(heading.plain());
            int end;
            if (task.matches()) {
                end = document.next(
                        index,
                        row -> row.isHeading()
                                && (row.level() <= heading.level()
                                        || TASK.matcher(row.plain()).matches()));
                groups.leave(heading.level());
                sections.add(new Section(task.group(1), task.group(2), groups.text(), document.slice(index, end)));
            } else {
                end = document.next(index, Row::isHeading);
                groups.enter(document.slice(index, end), first && heading.level() == 1);
            }
            first = false;
            index = end;
        }
        return sections;
    }
}
