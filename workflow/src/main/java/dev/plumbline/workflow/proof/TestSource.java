package dev.plumbline.workflow.proof;

import dev.plumbline.specs.TestCase;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file that may hold tests. Reports seldom tell a test's file, so tests and files are connected by their names. */
record TestSource(String path, String text) {
    /** Whether each word of the name, without the arguments of a parameterised test, stands in the path or the text. */
    boolean mayHold(String testName) {
        String written = (path + "\n" + text).toLowerCase(Locale.ROOT);
        return Arrays.stream(testName.replaceFirst("(?<=\\w)(?:\\([^()]*\\))?\\[.*]$", "")
                        .toLowerCase(Locale.ROOT)
                        .split("[^\\p{L}\\p{N}]+"))
                .allMatch(written::contains);
    }

    /** Whether this is no test, but how a runner reports that the file did not load: by its path or as a module. */
    boolean isReportedAs(TestCase test) {
        String module = "." + withoutExtension(path).replace('/', '.');
        return test.name().endsWith(path)
                || (path.endsWith(".py") && module.endsWith("." + test.name()) && !text.contains("def " + test.name()));
    }

    /** Whether the run names this file in an error. */
    boolean isBlamedBy(TestRun run) {
        Pattern name = Pattern.compile("(?<![\\w.-])" + Pattern.quote(fileName()) + "\\b");
        return run.with(TestCase.Outcome.FAILED).anyMatch(this::isReportedAs)
                || Stream.concat(
                                run.ran().output().lines().filter(line -> !line.matches("\\W*(?:INFO|WARN).*")),
                                run.with(TestCase.Outcome.FAILED).map(TestCase::describeFault))
                        .anyMatch(name.asPredicate());
    }

    /** The name by which code refers to the file. */
    String stem() {
        return withoutExtension(fileName());
    }

    private String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static String withoutExtension(String name) {
        return name.replaceFirst("\\.\\w+$", "");
    }
}
