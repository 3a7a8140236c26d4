package dev.plumbline.core;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lines up rows of text for a terminal. */
public final class Table {
    private Table() {}

    /** Each row ends in a line break. */
    public static String of(Stream<List<String>> cells) {
        List<List<String>> rows = cells.toList();
        Map<Integer, Integer> widths = new HashMap<>();
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(i -> widths.merge(i, row.get(i).length(), Math::max)));
        return Console.printable(rows.stream()
                .map(row -> IntStream.range(0, row.size())
                                .mapToObj(i -> row.get(i)
                                        + " "
                                                .repeat(widths.getOrDefault(i, 0)
                                                        - row.get(i).length()))
                                .collect(joining("  "))
                                .stripTrailing()
                        + "\n")
                .collect(joining()));
    }
}
