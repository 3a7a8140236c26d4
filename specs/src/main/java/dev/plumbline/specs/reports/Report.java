package dev.plumbline.specs.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Folders;
import dev.plumbline.specs.TestCase;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One test report. It picks the format's reader and collects the cases in a form that any checkout shares. */
public final class Report {

    private static final int MAX_MESSAGE = 400;
    private static final int PEEKED_BYTES = 4096;
    private static final Pattern COLOUR = Pattern.compile("\\x1B?\\[[\\d;]{1,20}m");

    private final Path root;
    private final Path file;
    private final List<String> rootPrefixes;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Story> stories = new ArrayList<>();

    /**
     * A case with what else the report calls it.
     *
     * @param titles as the report nests them, before any runner's habits are undone
     * @param properties those of a JUnit test case
     */
    public record Entry(TestCase test, List<String> titles, Map<String, String> properties) {
        public static Entry of(TestCase test) {
            return new Entry(test, test.titles(), Map.of());
        }
    }

    private Report(Path root, Path file) throws IOException {
        this.root = root;
        this.file = file;
        // Runners print real paths, and a temporary folder is often reached through a link.
        rootPrefixes = List.of(root.toRealPath() + File.separator, root + File.separator);
    }

    public static Report read(Path projectRoot, Path reportFile) {
        Path root = projectRoot.toAbsolutePath().normalize();
        Path file = root.resolve(reportFile);
        try (var input = new BufferedInputStream(Files.newInputStream(file))) {
            var report = new Report(root, file);
            report.read(input);
            return report;
        } catch (IOException e) {
            throw invalid(Folders.relative(root, file), "The report cannot be read: " + e + ".");
        }
    }

    /** The cases of all the reports. The stories of an index take their results from the others. */
    public static List<TestCase> casesOf(Collection<Report> reports) {
        List<TestCase> tests = reports.stream()
                .flatMap(report -> report.entries.stream())
                .map(Entry::test)
                .toList();
        List<Story> stories =
                reports.stream().flatMap(report -> report.stories.stream()).toList();
        return Stream.concat(tests.stream(), Story.asCases(stories, tests).stream())
                .toList();
    }

    public List<Entry> entries() {
        return entries;
    }

    /** Empty unless the file is Storybook's index. */
    public List<Story> stories() {
        return stories;
    }

    private void read(InputStream input) throws IOException {
        input.mark(PEEKED_BYTES);
        String start = new String(input.readNBytes(PEEKED_BYTES), UTF_8)
                .replace("\uFEFF", "")
                .strip();
        input.reset();
        if (start.isEmpty()) {
            throw invalid(1, "The report is empty.");
        } else if (start.startsWith("<")) {
            new JUnitXml(this).read(input);
        } else if (GoJson.recognises(start)) {
            new GoJson(this).read(lines(input));
        } else if (start.startsWith("{")) {
            JsonReport.read(input, this);
        } else {
            new CargoOutput(this).read(lines(input));
        }
    }

    void add(List<String> suites, String name, @Nullable String path, TestCase.Outcome outcome, String message) {
        add(Entry.of(testCase(suites, name, path, outcome, message)));
    }

    void add(Entry entry) {
        entries.add(entry);
    }

    void add(Story story) {
        stories.add(story);
    }

    TestCase testCase(
            List<String> suites, String name, @Nullable String path, TestCase.Outcome outcome, String message) {
        String text = COLOUR.matcher(relative(message.substring(0, Math.min(message.length(), PEEKED_BYTES))))
                .replaceAll("")
                .strip();
        if (text.codePointCount(0, text.length()) > MAX_MESSAGE) {
            text = text.substring(0, text.offsetByCodePoints(0, MAX_MESSAGE)) + "…";
        }
        return new TestCase(
                suites.stream().map(this::relative).toList(),
                relative(name),
                path == null ? null : relative(path).replace('\\', '/'),
                outcome,
                text.isEmpty() || outcome == TestCase.Outcome.PASSED ? null : text);
    }

    /** Adds to a message only while more of it can still be shown. */
    static void append(StringBuilder message, String more) {
        if (message.length() < PEEKED_BYTES) {
            message.append(more);
        }
    }

    PlumbException invalid(int line, String message) {
        return invalid(Folders.relative(root, file) + ":" + Math.max(line, 1), message);
    }

    private static PlumbException invalid(String target, String message) {
        return new PlumbException(Diagnostic.error(
                        "REPORT_INVALID",
                        message,
                        "Let the tests run to their end, and name as reports only JUnit XML, the JSON of jest, vitest,"
                                + " Playwright or testplane, or the output of 'go test -json' or 'cargo test'.")
                .at(target));
    }

    private String relative(String text) {
        String shorter = text;
        for (String prefix : rootPrefixes) {
            shorter = shorter.replace("file://" + prefix, "").replace(prefix, "");
        }
        return shorter;
    }

    private static Stream<String> lines(InputStream input) {
        return new BufferedReader(new InputStreamReader(input, UTF_8)).lines();
    }
}
