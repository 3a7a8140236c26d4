package dev.plumbline.specs.reports;

import dev.plumbline.core.data.Json;
import dev.plumbline.specs.TestCase.Outcome;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Reads the events of {@code go test -json}. A package that fails with no failed test counts as one failed case. */
final class GoJson {
    private static final Pattern EVENT = Pattern.compile("(?m)^\\{\"(?:Time|Action|ImportPath)\":|^FAIL\\t");
    private static final Pattern PROGRESS = Pattern.compile("\\s*+(?:=== |--- )");

    /** {@code test} is empty for the package itself. */
    private record Subject(String goPackage, String test) {}

    private final Report report;
    private final Map<Subject, StringBuilder> running = new LinkedHashMap<>();
    private final Map<String, StringBuilder> buildOutput = new HashMap<>();
    private final Set<String> packagesWithFailures = new HashSet<>();
    private int lineNumber;

    GoJson(Report report) {
        this.report = report;
    }

    static boolean recognises(String start) {
        return EVENT.matcher(start).find();
    }

    void read(Stream<String> lines) {
        lines.forEach(this::readLine);
        // A test that ends the process or times out never gets a verdict.
        List.copyOf(running.keySet())
                .reversed()
                .forEach(subject -> finish(subject, Outcome.FAILED, "It did not finish."));
    }

    private void readLine(String line) {
        lineNumber++;
        try {
            if (line.startsWith("{")) {
                handle(Json.parse(line));
            } else if (line.startsWith("FAIL\t")) {
                // Before Go 1.24, a package that does not build is reported in plain text.
                finish(new Subject(line.split("\\s", -1)[1], ""), Outcome.FAILED, line);
            }
        } catch (JacksonException e) {
            throw report.invalid(lineNumber, "This is no event of 'go test -json': " + e.getOriginalMessage());
        }
    }

    private void handle(JsonNode event) {
        var subject = new Subject(
                event.path("Package").asString(""), event.path("Test").asString(""));
        String output = event.path("Output").asString("");
        switch (event.path("Action").asString("")) {
            case "build-output" -> Report.append(buildOutput(event.path("ImportPath")), output);
            case "start", "run" -> running.put(subject, new StringBuilder());
            case "output" -> {
                StringBuilder message = running.get(subject);
                if (message != null && !PROGRESS.matcher(output).lookingAt()) {
                    Report.append(message, output);
                }
            }
            case "pass" -> finish(subject, Outcome.PASSED, "");
            case "skip" -> finish(subject, Outcome.SKIPPED, "");
            case "fail" ->
                finish(
                        subject,
                        Outcome.FAILED,
                        buildOutput(event.path("FailedBuild")).toString());
            default -> {}
        }
    }

    private StringBuilder buildOutput(JsonNode importPath) {
        return buildOutput.computeIfAbsent(importPath.asString(""), _ -> new StringBuilder());
    }

    private void finish(Subject subject, Outcome outcome, String cause) {
        String message = cause + "\n" + Objects.toString(running.remove(subject), "");
        boolean firstFailure = outcome == Outcome.FAILED && packagesWithFailures.add(subject.goPackage());
        if (!subject.test().isEmpty()) {
            var names = JUnitNames.split(List.of(subject.goPackage()), subject.test(), "/", null);
            report.add(names.suites(), names.name(), null, outcome, message);
        } else if (firstFailure) {
            report.add(List.of(), subject.goPackage(), null, outcome, message);
        }
    }
}
