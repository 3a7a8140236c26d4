package dev.plumbline.browser.snapshot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
