package dev.plumbline.specs.plan;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The parts of a path that start or end at a slash, the whole path among them. */
final class Segments {
    private Segments() {}

    static List<String> prefixes(String path) {
        return cut(path, slash -> path.substring(0, slash));
    }

    static List<String> suffixes(String path) {
        return cut(path, slash -> path.substring(slash + 1));
    }

    private static List<String> cut(String path, IntFunction<String> part) {
        return Stream.concat(
                        Stream.of(path),
                        IntStream.range(0, path.length())
                                .filter(i -> path.charAt(i) == '/')
                                .mapToObj(part))
                .toList();
    }
}
