package dev.plumbline.specs.reports;

import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestCase.Outcome;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads Playwright's JSON: one case for each test in each project, under the project's name and the file's. */
final class PlaywrightJson {
    static final String EXPECTED_FAILURE = "It is expected to fail.";

    private final Report report;
    private String testFolder = "";

    PlaywrightJson(Report report) {
        this.report = report;
    }

    void readConfig(JsonNode config) {
        testFolder = config.has("rootDir") ? config.path("rootDir").asString() + "/" : "";
    }

    void readFile(JsonNode suite) {
        readSuite(suite, suite.path("title").asString(""), List.of());
    }

    /** An error outside any test, such as a file that cannot load. */
    void readError(JsonNode error) {
        String file = error.path("location").path("file").asString("Playwright");
        report.add(List.of(), file, file, Outcome.FAILED, error.path("message").asString(""));
    }

    private void readSuite(JsonNode suite, String file, List<String> groups) {
        for (JsonNode spec : suite.path("specs")) {
            spec.path("tests")
                    .forEach(test ->
                            readTest(test, file, groups, spec.path("title").asString("")));
        }
        for (JsonNode inner : suite.path("suites")) {
            String title = inner.path("title").asString("");
            readSuite(
                    inner,
                    file,
                    Stream.concat(groups.stream(), Stream.of(title)).toList());
        }
    }

    private void readTest(JsonNode test, String file, List<String> groups, String title) {
        List<String> suites = Stream.concat(Stream.of(test.path("projectName").asString(""), file), groups.stream())
                .filter(name -> !name.isEmpty())
                .toList();
        Verdict verdict = verdict(test);
        report.add(suites, title, testFolder + file, verdict.outcome(), verdict.message());
    }

    private record Verdict(Outcome outcome, String message) {}

    private static Verdict verdict(JsonNode test) {
        boolean mustFail = test.path("expectedStatus").asString("").equals("failed");
        String prefix = test.path("status").asString("").equals("flaky") ? TestCase.RETRIED : "";
        var verdict = new Verdict(
                Outcome.SKIPPED, test.at("/annotations/0/description").asString(""));
        for (JsonNode attempt : test.path("results")) {
            String status = attempt.path("status").asString("");
            if (status.equals("timedOut") || (status.equals("failed") && !mustFail)) {
                return new Verdict(
                        Outcome.FAILED, prefix + attempt.at("/error/message").asString(""));
            } else if (status.equals("passed") && mustFail) {
                return new Verdict(Outcome.FAILED, "It is expected to fail, and passed.");
            } else if (status.equals("passed")) {
                verdict = new Verdict(Outcome.PASSED, "");
            } else if (status.equals("failed")) {
                verdict = new Verdict(Outcome.SKIPPED, EXPECTED_FAILURE);
            }
        }
        return verdict;
    }
}
