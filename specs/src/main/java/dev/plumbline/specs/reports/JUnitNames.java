package dev.plumbline.specs.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A test's titles and file, untangled from the way its runner spreads them over JUnit's attributes. */
record JUnitNames(
        List<String> suites, String name, @Nullable String file) {
    private static final Pattern SCRIPT = Pattern.compile("\\.[cm]?[jt]sx?$");
    private static final Pattern GO_SUBTEST = Pattern.compile("(?:Test|Fuzz|Example)[^\\s/]*+/\\S++");
    private static final Pattern RUST_PATH = Pattern.compile("\\w++::[\\w:]*\\w");

    static JUnitNames of(List<String> suites, String className, String name, @Nullable String file) {
        if (className.equals("test") || suites.size() > 1) {
            return node(suites, name, file);
        }
        if (SCRIPT.matcher(className).find() && suites.equals(List.of(className))) {
            // vitest and Playwright
            return split(List.of(), name, " [>›] ", className);
        }
        if (className.equals(name) && suites.size() == 1) {
            return jest(suites.getFirst(), name, file);
        }
        if (suites.size() == 1 && name.endsWith(suites.getFirst() + " " + className)) {
            // mocha-junit-reporter has all titles in the name, and the test's own as the class.
            return new JUnitNames(List.of(name.substring(0, name.length() - className.length() - 1)), className, file);
        }
        List<String> above = className.isEmpty() ? suites : List.of(className);
        if (GO_SUBTEST.matcher(name).matches()) {
            return split(above, name, "/", file);
        }
        return RUST_PATH.matcher(name).matches() ? split(above, name, "::", file) : new JUnitNames(above, name, file);
    }

    static JUnitNames split(List<String> above, String path, String separator, @Nullable String file) {
        List<String> titles = new ArrayList<>(above);
        titles.addAll(List.of(path.split(separator, -1)));
        String name = titles.removeLast();
        return new JUnitNames(titles, name, file);
    }

    /** node:test escapes quotes twice, and reports a file that cannot load as a test named by its path. */
    private static JUnitNames node(List<String> suites, String name, @Nullable String file) {
        boolean wholeFile = file == null
                && suites.isEmpty()
                && name.startsWith("/")
                && SCRIPT.matcher(name).find();
        return new JUnitNames(
                suites.stream().map(JUnitNames::unescape).toList(), unescape(name), wholeFile ? name : file);
    }

    /** jest-junit joins all titles with spaces, and names the suite after the outermost or "undefined". */
    private static JUnitNames jest(String suite, String name, @Nullable String file) {
        return name.startsWith(suite + " ")
                ? new JUnitNames(List.of(suite), name.substring(suite.length() + 1), file)
                : new JUnitNames(List.of(), name, file);
    }

    private static String unescape(String title) {
        return title.replace("&quot;", "\"");
    }
}
