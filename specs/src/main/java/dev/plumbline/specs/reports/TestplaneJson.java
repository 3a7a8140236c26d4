package dev.plumbline.specs.reports;

import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestCase.Outcome;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Reads one test in one browser, as testplane's json-reporter plugin writes it. */
final class TestplaneJson {
    private TestplaneJson() {}

    static void readTest(JsonNode test, Report report) {
        List<String> titles = new ArrayList<>(JsonReport.texts(test.path("suitePath")));
        String name = titles.isEmpty() ? test.path("fullName").asString("") : titles.removeLast();
        if (test.hasNonNull("browserId")) {
            titles.addFirst(test.path("browserId").asString());
        }
        String status = test.path("status").asString("");
        Outcome outcome = switch (status) {
            case "success" -> test.path("retries").isEmpty() ? Outcome.PASSED : Outcome.FAILED;
            case "fail", "error" -> Outcome.FAILED;
            default -> Outcome.SKIPPED;
        };
        String cause =
                test.at("/errorReason/message").asString(test.path("skipReason").asString(""));
        String file = test.path("file").asString("");
        report.add(
                titles,
                name,
                file.isEmpty() ? null : file,
                outcome,
                status.equals("success") ? TestCase.RETRIED + cause : cause);
    }
}
