package dev.plumbline.specs.reports;

import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestCase.Outcome;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Reads one test file's results as jest, vitest and Storybook's test runner write them. */
final class JestJson {
    private JestJson() {}

    static void readFile(JsonNode results, Report report) {
        String file = results.path("name").asString("");
        boolean explained = false;
        for (JsonNode test : results.path("assertionResults")) {
            String message = test.path("failureMessages").path(0).asString("");
            // vitest keeps the messages of failed attempts; jest only counts the attempts.
            boolean retried = !message.isEmpty() || test.path("invocations").asInt(1) > 1;
            String status = test.path("status").asString("");
            Outcome outcome = switch (status) {
                case "passed" -> retried ? Outcome.FAILED : Outcome.PASSED;
                case "failed" -> Outcome.FAILED;
                default -> Outcome.SKIPPED;
            };
            explained |= status.equals("failed");
            report.add(
                    JsonReport.texts(test.path("ancestorTitles")),
                    test.path("title").asString(""),
                    file,
                    outcome,
                    status.equals("passed") ? TestCase.RETRIED + message : message);
        }
        if (!explained && results.path("status").asString("").equals("failed")) {
            report.add(
                    List.of(),
                    file,
                    file,
                    Outcome.FAILED,
                    results.path("message").asString(""));
        }
    }
}
