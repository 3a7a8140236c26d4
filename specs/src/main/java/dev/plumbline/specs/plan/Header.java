package dev.plumbline.specs.plan;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a plan says outside its tasks. */
final class Header {
    private static final Label CONSTRAINTS =
            new Label("Global Constraints|Constraints|Глобальные ограничения|Общие ограничения|全局约束");
    private static final Label REVIEW_FOCUS = new Label("Review Focus");
    private static final Label SPEC =
            new Label("(?:Source |Design )?Spec(?:ification)?|Design(?: doc(?:ument)?)?|Спека|Спецификация");
    private static final Pattern BANNER =
            Pattern.compile("(?i)For (?:agentic workers|Claude|Codex|agents)|REQUIRED SUB-SKILL");
    private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]{1,500}+)\\)");

    private final Passage above;

    Header(Passage document, List<Section> sections) {
        int firstTask = sections.getFirst().line();
        above = document.slice(0, document.next(-1, row -> row.number() >= firstTask));
    }

    String title(String source) {
        return above.rows().stream()
                .filter(row -> row.level() == 1)
                .findFirst()
                .map(Row::plain)
                .orElse(source);
    }

    String goal() {
        List<String> parts = new ArrayList<>();
        List<Row> rows = above.rows();
        int index = 0;
        while (index < rows.size()) {
            Row row = rows.get(index);
            int end = above.next(index, next -> next.isHeading() || next.isBlank());
            if (row.level() == 1) {
                end = index + 1;
            } else if (row.isHeading() && (CONSTRAINTS.starts(row) || REVIEW_FOCUS.starts(row))) {
                end = index + above.under(index).rows().size();
            } else if (!BANNER.matcher(above.slice(index, end).text()).find()) {
                parts.add(above.slice(index, end).text().strip());
            }
            index = end;
        }
        return parts.stream()
                .filter(part -> !part.isEmpty() && !part.equals("---"))
                .collect(joining("\n\n"));
    }

    @Nullable
    String spec() {
        for (Passage field : SPEC.fields(above)) {
            Matcher link = LINK.matcher(field.text());
            List<String> paths = link.find() ? List.of(link.group(1)) : DeclaredFiles.pathsIn(field.text());
            if (!paths.isEmpty()) {
                return paths.getFirst();
            }
        }
        return null;
    }

    String constraints() {
        return part(CONSTRAINTS);
    }

    String reviewFocus() {
        return part(REVIEW_FOCUS);
    }

    private String part(Label label) {
        int index = above.next(-1, row -> row.isHeading() && label.starts(row));
        if (index >= above.rows().size()) {
            return "";
        }
        return above.under(index)
                .text()
                .substring(above.rows().get(index).text().stripTrailing().length())
                .strip();
    }
}
