package dev.plumbline.specs;

import static java.util.Objects.requireNonNull;

import dev.plumbline.specs.model.Titles;
import dev.plumbline.specs.reports.Story;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds tests by each of the ways in which people write their names. */
final class TestIndex {
    private static final Pattern SEPARATOR = Pattern.compile("\\.py::|::|[.#/$›]| > ");
    private static final Pattern PARAMETER_TYPES = Pattern.compile("\\([\\w.$\\[\\], ]*+\\)(?=\\[\\d)");

    /** A test is filed under each tail of its titles; this many keep the index linear in the report's size. */
    private static final int MAX_TITLES = 16;

    private final Map<String, List<TestCase>> byName = new HashMap<>();
    private final Map<String, List<TestCase>> walkthroughsByFileName = new HashMap<>();

    TestIndex(List<TestCase> cases) {
        for (TestCase test : cases) {
            keys(test)
                    .forEach(key ->
                            byName.computeIfAbsent(key, _ -> new ArrayList<>(1)).add(test));
            if (test.file() != null && test.suites().indexOf("walkthroughs") == 0) {
                walkthroughsByFileName
                        .computeIfAbsent(fileName(test.file()), _ -> new ArrayList<>(1))
                        .add(test);
            }
        }
    }

    List<TestCase> matching(TestRef wanted) {
        return byName.getOrDefault(key(wanted.name()), List.of()).stream()
                .filter(test -> wanted.file() == null || test.file() == null || sameFile(test.file(), wanted.file()))
                .toList();
    }

    /** A walkthrough is reported by the path that was typed, which may lack leading folders. */
    List<TestCase> playing(String path) {
        return walkthroughsByFileName.getOrDefault(fileName(path), List.of()).stream()
                .filter(test ->
                        ("/" + path).endsWith("/" + requireNonNull(test.file()).replaceFirst("^(?:\\.\\.?/)++", "")))
                .toList();
    }

    private static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static Set<String> keys(TestCase test) {
        List<String> titles = new ArrayList<>();
        test.suites().forEach(suite -> titles.addAll(List.of(SEPARATOR.split(suite))));
        List<String> above =
                titles.reversed().stream().limit(MAX_TITLES).map(TestIndex::key).toList();
        Set<String> keys = new HashSet<>();
        for (String name :
                Set.copyOf(List.of(test.name(), withoutParameters(test.name()), Story.withoutRunSuffix(test.name())))) {
            String key = key(name);
            keys.add(key);
            for (String title : above) {
                key = (title + " " + key).strip();
                keys.add(key);
            }
            if (test.file() != null) {
                keys.add(key(test.file()) + " " + key);
            }
        }
        return keys;
    }

    /** pytest writes {@code name[1-2]} and Surefire {@code name(int, int)[1]} or {@code name(Path)}. */
    private static String withoutParameters(String name) {
        String plain = PARAMETER_TYPES.matcher(name).replaceFirst("");
        int arguments = plain.indexOf('(');
        int index = plain.indexOf('[');
        if (index > 0 && plain.endsWith("]")) {
            return plain.substring(0, index);
        }
        boolean method = arguments > 0 && plain.endsWith(")") && plain.lastIndexOf(' ', arguments) < 0;
        return method ? plain.substring(0, arguments) : plain;
    }

    /** Go reports the spaces of a subtest's name as underscores. */
    private static String key(String name) {
        return Titles.key(SEPARATOR
                .matcher(Titles.squeeze(name.replace("()", "").replace('_', ' ')))
                .replaceAll(" "));
    }

    /** Either side may lack leading folders: a runner in a sub-project reports paths from there. */
    private static boolean sameFile(String reported, String wanted) {
        String one = "/" + reported;
        String other = "/" + wanted.replace('\\', '/').replaceFirst("^\\./", "");
        return one.endsWith(other) || other.endsWith(one);
    }
}
