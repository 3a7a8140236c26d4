package dev.plumbline.specs.coverage;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestResults;
import dev.plumbline.specs.commands.SpecRoot;
import dev.plumbline.specs.reports.Report;
import dev.plumbline.specs.reports.Story;
import dev.plumbline.specs.specbox.SpecBoxProject;
import dev.plumbline.specs.specbox.TmsConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the reports, and reads each once. Those given on the command line replace the configured ones. */
final class ReportFiles {
    /** The tests that one of spec-box's lists of keys applies to. */
    record Keyed(List<String> keys, @Nullable String property, List<Report.Entry> tests) {}

    private final Path root;
    private final SortedMap<Path, Report> reports = new TreeMap<>();
    private final List<Diagnostic> warnings = new ArrayList<>();
    private final List<Keyed> keyed = new ArrayList<>();
    private final TestResults results;

    ReportFiles(SpecRoot project, Optional<SpecBoxProject> box, List<String> given, Path directory) {
        root = project.folder();
        List<Report> chosen =
                given.stream().flatMap(glob -> read(directory, glob).stream()).toList();
        if (given.isEmpty()) {
            List<String> globs = project.config().testing().reports();
            if (read(Globs.of(globs).find(root)).isEmpty() && !globs.isEmpty()) {
                warnOfAbsent(String.join(", ", globs));
            }
        }
        box.ifPresent(found -> readKeyed(found, given.isEmpty() ? null : chosen));
        results = new TestResults(Report.casesOf(reports.values()));
        if (reports.isEmpty() && warnings.isEmpty()) {
            warnings.add(Diagnostic.warning(
                    "REPORT_MISSING", "No test report is named.", "Give --report, or set testing.reports."));
        }
    }

    Path root() {
        return root;
    }

    TestResults results() {
        return results;
    }

    List<Keyed> keyed() {
        return keyed;
    }

    List<String> names() {
        return reports.keySet().stream()
                .map(file -> Folders.relative(root, file))
                .toList();
    }

    List<Diagnostic> warnings() {
        return warnings.stream().distinct().toList();
    }

    private void readKeyed(SpecBoxProject box, @Nullable List<Report> chosen) {
        TmsConfig config = box.config();
        for (TmsConfig.Report each : Stream.of(config.jest(), config.junit(), config.playwright(), config.testplane())
                .flatMap(List::stream)
                .toList()) {
            List<Report> own = chosen == null ? read(box.base(), each.reportPath()) : chosen;
            keyed.add(new Keyed(
                    each.keys(),
                    each.property(),
                    own.stream().flatMap(report -> report.entries().stream()).toList()));
        }
        for (TmsConfig.StoryIndex index : config.storybook()) {
            List<Story> stories = read(box.base(), index.indexPath()).stream()
                    .flatMap(report -> report.stories().stream())
                    .toList();
            List<TestCase> runs = reports.values().stream()
                    .flatMap(report -> report.entries().stream())
                    .map(Report.Entry::test)
                    .toList();
            keyed.add(new Keyed(
                    index.keys(),
                    null,
                    Story.asCases(stories, runs).stream().map(Report.Entry::of).toList()));
        }
    }

    /** The part before the first wildcard is a plain path, and so may be absolute or lead upwards. */
    private List<Report> read(Path folder, String glob) {
        String fixed = glob.replaceFirst("[^/*?{]*[*?{].*", "");
        Path start = folder.resolve(fixed).normalize();
        String rest = glob.substring(fixed.length());
        List<Path> files = rest.isEmpty() && !Files.isDirectory(start)
                ? Stream.of(start).filter(Files::exists).toList()
                : Globs.of(List.of(rest.isEmpty() ? "**" : rest)).find(start);
        if (files.isEmpty()) {
            warnOfAbsent(glob);
        }
        return read(files);
    }

    private List<Report> read(List<Path> files) {
        return files.stream()
                .map(file -> reports.computeIfAbsent(file, _ -> Report.read(root, file)))
                .toList();
    }

    private void warnOfAbsent(String glob) {
        warnings.add(Diagnostic.warning(
                "REPORT_MISSING", "There is no report at " + glob + ".", "Run the tests first, or correct the path."));
    }
}
