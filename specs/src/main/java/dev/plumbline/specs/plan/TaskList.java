package dev.plumbline.specs.plan;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds tasks that are a checkbox each, as in OpenSpec's {@code tasks.md}. */
final class TaskList {
    private static final Pattern NUMBERED = Pattern.compile("(?ius)(?:(?:" + Section.TASK_WORD + ")\\h++)?(?<id>"
            + Section.ID + ")(?<separator>[.:)]?)\\h++(?:[—–-]\\h++)?(?<title>.*)");
    private static final Pattern TASKS_HEADING =
            Pattern.compile("(?ium)^#++[\\h\\d.]*+(?:Implementation )?(?:Tasks|To[- ]?do|Задачи|Görevler|任务|작업)\\h*+$");
    private static final Pattern CHECKLIST = Pattern.compile("(?i)criteria|checklist|definition of done");
    private static final Pattern FIELD = Pattern.compile("[*_]{0,2}\\p{Lu}\\p{L}*+[*_]{0,2}:");

    private record Item(
            String group, Passage body, @Nullable MatchResult number) {
        /** "2 retries" and "S3 upload" open with no number, unless every item opens so. */
        boolean isClearlyNumbered() {
            return number != null
                    && (number.group("id").contains(".")
                            || !number.group("separator").isEmpty());
        }
    }

    private TaskList() {}

    static List<Section> find(Passage document, String source) {
        List<Item> items = items(document);
        if (!source.toLowerCase(Locale.ROOT).endsWith("tasks.md") && !isBareList(document, items)) {
            items = withoutChecklists(items);
        }
        boolean allNumbered = items.stream().allMatch(Item::isClearlyNumbered)
                || items.stream().allMatch(item -> item.number() != null && !item.isClearlyNumbered());
        List<Section> sections = new ArrayList<>();
        for (Item item : items) {
            Optional<MatchResult> number = Optional.ofNullable(item.number())
                    .filter(found -> allNumbered || found.group("id").contains("."));
            sections.add(new Section(
                    number.map(found -> found.group("id")).orElse(String.valueOf(sections.size() + 1)),
                    number.map(found -> found.group("title"))
                                    .orElse(item.body().first().plain())
                            + wrapped(item.body()),
                    item.group(),
                    item.body()));
        }
        return sections;
    }

    private static List<Item> items(Passage document) {
        List<Item> items = new ArrayList<>();
        var groups = new Groups();
        Predicate<Row> opens = row -> row.isHeading() || row.box() != null;
        int index = document.next(-1, opens);
        while (index < document.rows().size()) {
            Row first = document.rows().get(index);
            int end = first.isHeading() ? document.next(index, opens) : document.endOfItem(index);
            if (first.isHeading()) {
                groups.enter(document.slice(index, end));
            } else {
                Matcher number = NUMBERED.matcher(first.plain());
                items.add(new Item(groups.text(), document.slice(index, end), number.matches() ? number : null));
            }
            index = document.next(end - 1, opens);
        }
        return items;
    }

    /** A file that holds nothing but headings and checkboxes, and does not call them criteria. */
    private static boolean isBareList(Passage document, List<Item> items) {
        long listed = items.stream()
                .flatMap(item -> item.body().rows().stream())
                .filter(row -> !row.isBlank())
                .count();
        return listed
                == document.rows().stream()
                        .filter(row -> !row.isBlank()
                                && (!row.isHeading()
                                        || CHECKLIST.matcher(row.content()).find()))
                        .count();
    }

    /** Designs and reports have checkboxes too: acceptance criteria, things to verify. Nobody means those to be run. */
    private static List<Item> withoutChecklists(List<Item> items) {
        Map<String, List<Item>> groups = items.stream().collect(groupingBy(Item::group));
        groups.entrySet()
                .removeIf(group -> !TASKS_HEADING.matcher(group.getKey()).find()
                        && group.getValue().stream().noneMatch(Item::isClearlyNumbered));
        return items.stream().filter(item -> groups.containsKey(item.group())).toList();
    }

    /** The rest of a title that runs over several lines. */
    private static String wrapped(Passage item) {
        return item.rows().stream()
                .skip(1)
                .takeWhile(row -> !row.isBlank()
                        && !row.isItem()
                        && !FIELD.matcher(row.content()).lookingAt())
                .map(row -> " " + row.plain())
                .collect(joining());
    }
}
