package dev.plumbline.specs.reports;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Names;
import dev.plumbline.specs.TestCase.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what {@code cargo test} prints on both streams, since stable Rust has no machine format for test results. */
final class CargoOutput {
    private static final Pattern TARGET = Pattern.compile(
            " +(?:Running (?:unittests )?(?<source>.+) \\(.*[/\\\\](?<binary>\\w+)-\\p{XDigit}+(?:\\.exe)?\\)"
                    + "|Doc-tests (?<crate>\\S+))");
    private static final Pattern RESULT =
            Pattern.compile("test (?<name>.+?) \\.\\.\\. (?<verdict>ok|FAILED|ignored)(?:, (?<reason>.*))?");
    private static final Pattern COUNT = Pattern.compile("running (\\d{1,9}) tests?");
    private static final Pattern CAPTURED = Pattern.compile("---- (.+) stdout ----");
    private static final Pattern BUILD_FAILED = Pattern.compile("error: could not compile `([^`]+)`.*");

    /** The line of a doc test moves with every edit above it. */
    private static final Pattern DECORATION = Pattern.compile(" \\(line \\d+\\)");

    private record Result(Outcome outcome, StringBuilder message) {}

    private final Report report;
    private final Map<String, Result> results = new LinkedHashMap<>();
    private final StringBuilder compilerErrors = new StringBuilder();
    private String target = "";
    private int awaited;
    private @Nullable Result explaining;
    private boolean recognised;

    CargoOutput(Report report) {
        this.report = report;
    }

    void read(Stream<String> lines) {
        lines.forEach(this::handle);
        finishTarget();
        if (!recognised) {
            throw report.invalid(
                    1,
                    "This is no test report. "
                            + compilerErrors.toString().lines().findFirst().orElse(""));
        }
    }

    private void handle(String line) {
        Matcher start = TARGET.matcher(line);
        Matcher count = COUNT.matcher(line);
        Matcher result = RESULT.matcher(line);
        Matcher captured = CAPTURED.matcher(line);
        Matcher buildFailed = BUILD_FAILED.matcher(line);
        if (start.matches()) {
            finishTarget();
            target = start.group("crate") == null
                    ? start.group("binary") + " (" + start.group("source") + ")"
                    : start.group("crate") + " (doc tests)";
        } else if (explaining == null && count.matches()) {
            recognised = true;
            awaited += Integer.parseInt(count.group(1));
        } else if (awaited > 0 && result.matches()) {
            awaited--;
            results.put(result.group("name").replace(" - should panic", ""), result(result));
        } else if (captured.matches()) {
            explaining = results.get(captured.group(1));
        } else if (line.equals("failures:") || line.startsWith("test result: ")) {
            explaining = null;
        } else if (explaining != null) {
            Report.append(explaining.message(), line + "\n");
        } else if (buildFailed.matches()) {
            recognised = true;
            report.add(List.of(), buildFailed.group(1), null, Outcome.FAILED, compilerErrors.toString());
        } else if (line.startsWith("error") || !compilerErrors.isEmpty()) {
            Report.append(compilerErrors, line + "\n");
        }
    }

    private static Result result(Matcher line) {
        Outcome outcome = switch (line.group("verdict")) {
            case "ok" -> Outcome.PASSED;
            case "FAILED" -> Outcome.FAILED;
            default -> Outcome.SKIPPED;
        };
        return new Result(outcome, new StringBuilder(requireNonNullElse(line.group("reason"), "")));
    }

    private void finishTarget() {
        results.forEach((path, result) -> {
            var names =
                    JUnitNames.split(List.of(target), DECORATION.matcher(path).replaceAll(""), "::", null);
            report.add(
                    names.suites(),
                    names.name(),
                    null,
                    result.outcome(),
                    result.message().toString());
        });
        if (awaited > 0) {
            report.add(List.of(), target, null, Outcome.FAILED, Names.count(awaited, "test") + " gave no result.");
        }
        results.clear();
        awaited = 0;
        explaining = null;
    }
}
