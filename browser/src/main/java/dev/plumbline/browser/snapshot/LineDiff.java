package dev.plumbline.browser.snapshot;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What differs between two snapshots. Order is ignored, which keeps it linear; refs tell equal controls apart. */
public final class LineDiff {
    private static final Pattern REF = Pattern.compile("\\[e\\d+]");

    private LineDiff() {}

    /** New and changed lines after "+ ", then lines that are gone after "- ". A changed control is shown once. */
    public static List<String> between(List<String> before, List<String> after) {
        List<String> added = without(after, before);
        Set<String> changed = added.stream().flatMap(LineDiff::ref).collect(Collectors.toSet());
        var removed = without(before, after).stream().filter(line -> ref(line).noneMatch(changed::contains));
        return Stream.concat(added.stream().map(line -> "+ " + line), removed.map(line -> "- " + line))
                .toList();
    }

    /** After "~ ", the stretch of lines whose order has changed, as it is now. Only lines that occur once count. */
    public static List<String> reordered(List<String> before, List<String> after) {
        Set<String> kept = unique(before);
        kept.retainAll(unique(after));
        List<String> was = before.stream().filter(kept::contains).toList();
        List<String> now = after.stream().filter(kept::contains).toList();
        var moved = IntStream.range(0, now.size())
                .filter(index -> !now.get(index).equals(was.get(index)))
                .summaryStatistics();
        return moved.getCount() == 0
                ? List.of()
                : now.subList(moved.getMin(), moved.getMax() + 1).stream()
                        .map(line -> "~ " + line.strip())
                        .toList();
    }

    private static Set<String> unique(List<String> lines) {
        Set<String> once = new HashSet<>();
        List<String> repeated = lines.stream().filter(line -> !once.add(line)).toList();
        repeated.forEach(once::remove);
        return once;
    }

    private static List<String> without(List<String> lines, List<String> others) {
        Map<String, Integer> spare = new HashMap<>();
        others.forEach(line -> spare.merge(line.strip(), 1, Integer::sum));
        return lines.stream()
                .map(String::strip)
                .filter(line -> spare.merge(line, -1, Integer::sum) < 0)
                .toList();
    }

    private static Stream<String> ref(String line) {
        return REF.matcher(line).results().map(MatchResult::group);
    }
}
