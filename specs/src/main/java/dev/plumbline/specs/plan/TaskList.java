package dev.plumbline.specs.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds tasks that are a checkbox each, as in OpenSpec's {@code tasks.md}. */
final class TaskList {
    private static final Pattern NUMBERED = Pattern.compile("(\\d++(?:\\.\\d++){0,3}+[a-z]?)[.:)]?\\h++(.*)");

    private TaskList() {}

    static List<Section> find(Passage document) {
        List<Section> sections = new ArrayList<>();
        var groups = new Groups();
        List<Row> rows = document.rows();
        Predicate<Row> opens = row -> row.isHeading() || row.box() != null;
        int index = document.next(-1, opens);
        while (index < rows.size()) {
            Row first = rows.get(index);
            int end;
            if (first.isHeading()) {
                end = document.next(index, opens);
                groups.enter(document.slice(index, end), first.level() == 1);
            } else {
                end = document.next(index, row -> !row.isBlank() && row.indent() <= first.indent());
                Matcher numbered = NUMBERED.matcher(first.plain());
                boolean hasNumber = numbered.matches();
                sections.add(new Section(
                        hasNumber ? numbered.group(1) : String.valueOf(sections.size() + 1),
                        hasNumber ? numbered.group(2) : first.plain(),
                        groups.text(),
                        document.slice(index, end)));
            }
            index = document.next(end - 1, opens);
        }
        return sections;
    }
}
