package dev.plumbline.specs.plan;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.plumbline.core.data.FrontMatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a plan says outside its tasks. */
final class Header {
    private static final Label CONSTRAINTS = new Label(
            "(?:Global )?Constraints|(?:Глобальные |Общие )?ограничения|全局约束|(?:Genel|Global) Kısıt\\p{L}*|전역 제약(?: ?조건| ?사항)?");
    private static final Label REVIEW_FOCUS = new Label("Review Focus");
    private static final Label SPEC = new Label(
            "(?:Source |Design |Reference )?Spec(?:ification)?(?: doc| reference)?|Design(?: doc(?:ument)?)?|Спека|Спецификация|设计文档");
    private static final Pattern BANNER =
            Pattern.compile("(?i)For (?:agentic workers|Claude|Codex|agents)\\W{0,2}:|REQUIRED SUB-SKILL");
    private static final Pattern LINK = Pattern.compile("]\\(([^)\\s#]{1,500}+)");

    /** The rows above the first task. */
    private final Passage above;

    private final Passage document;
    private final List<Section> tasks;

    Header(Sections sections) {
        document = sections.document();
        tasks = sections.tasks();
        String source = document.markdown().source();
        String text = source.startsWith("\uFEFF") ? source.substring(1) : source;
        int start = source.length() - FrontMatter.of(text).body().length();
        int firstTask =
                document.next(-1, row -> row.number() >= tasks.getFirst().line());
        above = document.slice(Math.min(firstTask, document.next(-1, row -> row.start() >= start)), firstTask);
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
        Set<String> groupLines = tasks.getFirst().group().lines().collect(toSet());
        int index = 0;
        while (index < rows.size()) {
            Row row = rows.get(index);
            int end = row.level() == 1 ? index + 1 : endOfParagraph(index);
            if (CONSTRAINTS.starts(row) || REVIEW_FOCUS.starts(row)) {
                end = index + part(above, index).rows().size();
            } else if (row.isHeading() && groupLines.contains(row.text())) {
                end = above.next(index, Row::isHeading);
            } else if (row.level() != 1
                    && !row.isRule()
                    && !BANNER.matcher(row.text()).find()) {
                parts.add(above.slice(index, end).text().strip());
            }
            index = end;
        }
        return parts.stream().filter(part -> !part.isEmpty()).collect(joining("\n\n"));
    }

    private int endOfParagraph(int index) {
        boolean quoted = above.rows().get(index).text().startsWith(">");
        boolean blank = above.rows().get(index).isBlank();
        boolean banner = BANNER.matcher(above.rows().get(index).text()).find();
        return above.next(
                index,
                row -> blank
                        || row.isBlank()
                        || row.isHeading()
                        || row.isRule()
                        || BANNER.matcher(row.text()).find()
                        || CONSTRAINTS.starts(row)
                        || REVIEW_FOCUS.starts(row)
                        || ((banner || quoted) && row.text().startsWith("**")));
    }

    @Nullable
    String spec() {
        for (Passage field : SPEC.fields(above)) {
            Matcher link = LINK.matcher(field.text());
            Stream<String> paths = link.find() ? Stream.of(link.group(1)) : PathText.in(field.text()).stream();
            Optional<String> path = paths.filter(each -> each.contains("/") || each.endsWith(".md"))
                    .findFirst();
            if (path.isPresent()) {
                return path.get();
            }
        }
        return null;
    }

    String constraints() {
        return parts(CONSTRAINTS);
    }

    String reviewFocus() {
        return parts(REVIEW_FOCUS);
    }

    /** Every part with this label that lies above, between or below the tasks. */
    private String parts(Label label) {
        List<String> texts = new ArrayList<>();
        for (Passage outside : outsideTasks()) {
            int index = outside.next(-1, label::starts);
            while (index < outside.rows().size()) {
                Passage part = part(outside, index);
                String below = part.text()
                        .substring(part.first().text().stripTrailing().length());
                texts.add((label.value(part.first()).orElseThrow() + below).strip());
                index = outside.next(index + part.rows().size() - 1, label::starts);
            }
        }
        return String.join("\n\n", texts);
    }

    private List<Passage> outsideTasks() {
        List<Passage> passages = new ArrayList<>();
        int from = 0;
        for (Section task : tasks) {
            int to = document.next(from - 1, row -> row.number() >= task.line());
            passages.add(document.slice(from, to));
            from = to + task.body().rows().size();
        }
        passages.add(document.slice(from, document.rows().size()));
        return passages;
    }

    /** A labelled field, or a heading with what lies under it . */
    private static Passage part(Passage passage, int index) {
        Row first = passage.rows().get(index);
        return first.isHeading() ? passage.under(index) : Label.field(passage, index);
    }
}
