package dev.plumbline.specs.plan;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tasks that a task's text points at: "Task 2", "Tasks 1–3", "the previous task", "Depends on: 1, 4". */
final class References {
    private static final Label DEPENDS = new Label(
            "Depends(?: on)?|Dependenc(?:y|ies)|Blocked by|Requires|Prerequisites?|After|Зависит от|依赖|의존성?|Bağımlılık\\p{L}*");
    private static final Pattern NOTHING =
            Pattern.compile("(?iu)[^:：]*+[:：][\\s*_`(—–-]*+(?:$|none|nothing|no |n/a|нет|ничего|无|없음|yok)");
    private static final String ID = "(?:" + Section.ID + "|(?<!\\p{L})" + Section.LETTER_ID + ")";
    private static final String JOINER = "\\h?(?:[,/&+、]|[—–-]|\\.\\.|to|through|and|or|и|ve|和)\\h?(?:and )?";
    private static final Pattern LIST =
            Pattern.compile("(?iu)(?<![a-zа-я])(?:Tasks?|Задач\\p{L}{0,3}|Görev|任务|작업|태스크|(?-i:T)(?=\\d))[\\h-]?#?("
                    + ID + "(?:" + JOINER + ID + "){0,50})");
    private static final Pattern ID_OR_RANGE = Pattern.compile("(?:([—–-]|\\.\\.|to|through)\\h?)?(" + ID + ")");
    private static final Pattern DOTTED = Pattern.compile("(?<![\\w.])\\d++(?:\\.\\d++){1,4}+[a-z]?");
    private static final Pattern EARLIER = Pattern.compile(
            "(?iu)\\b(?:previous|prior|earlier|preceding|above|all|all other) (?:tasks?|phases?|chunks?)\\b|\\btasks? above|предыдущ\\p{L}++ задач|önceki görev|前[面一]?[个的]?任务|上一个任务|이전 (?:작업|태스크)");
    private static final Pattern AFTER_GROUP =
            Pattern.compile("(?i)\\b(?:depends on|after|requires) (?:phase|wave|chunk|stage)");

    /** By id; task 2 stands for 2.1 and 2a as well. */
    private final Map<String, BitSet> positions = new HashMap<>();

    private final Map<String, Boolean> groupWaits = new HashMap<>();

    References(List<Section> tasks) {
        for (int i = 0; i < tasks.size(); i++) {
            String id = tasks.get(i).id().toLowerCase(Locale.ROOT);
            for (String name : List.of(id, id.replaceFirst("(?:[.-]\\d+|[a-z])$", ""))) {
                positions.computeIfAbsent(name, _ -> new BitSet()).set(i);
            }
        }
    }

    /** The positions of the tasks that the one at {@code position} points at; all earlier ones if it is unclear which. */
    BitSet of(Section task, int position, Interfaces interfaces) {
        String text = task.body().text();
        BitSet named = listed(text);
        DOTTED.matcher(text).results().forEach(id -> mark(id.group(), named));
        boolean unclear = EARLIER.matcher(text).find()
                || groupWaits.computeIfAbsent(
                        task.group(), group -> AFTER_GROUP.matcher(group).find());
        for (Passage field : DEPENDS.fields(task.body())) {
            BitSet awaited = ids(field.text());
            named.or(awaited);
            unclear |= (awaited.isEmpty()
                            || AFTER_GROUP
                                    .matcher(field.text().replaceAll("[:*]", ""))
                                    .find())
                    && !NOTHING.matcher(field.text()).lookingAt();
        }
        String consumes = interfaces.consumes();
        unclear |= !consumes.isEmpty()
                && !consumes.contains("`")
                && listed(consumes).isEmpty()
                && !NOTHING.matcher(consumes).lookingAt();
        if (unclear) {
            named.set(0, position);
        }
        return named;
    }

    private BitSet listed(String text) {
        var named = new BitSet();
        LIST.matcher(text).results().forEach(list -> named.or(ids(list.group(1))));
        return named;
    }

    private BitSet ids(String list) {
        var named = new BitSet();
        Matcher id = ID_OR_RANGE.matcher(list);
        while (id.find()) {
            int from = named.length();
            mark(id.group(2), named);
            if (id.group(1) != null && from > 0) {
                named.set(from, named.length());
            }
        }
        return named;
    }

    /** "T2" is task 2. */
    private void mark(String written, BitSet named) {
        String id = written.toLowerCase(Locale.ROOT);
        BitSet tasks = positions.getOrDefault(id, positions.get(id.replaceFirst("^t", "")));
        if (tasks != null) {
            named.or(tasks);
        }
    }
}
