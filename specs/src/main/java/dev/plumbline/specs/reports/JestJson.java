package dev.plumbline.specs.reports;

import dev.plumbline.core.data.Json;
import dev.plumbline.specs.TestCase.Outcome;
import java.io.InputStream;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;

/** Reads what {@code jest --json} writes, one test file's results at a time. */
final class JestJson {
    private static final ObjectReader PARTS =
            Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private JestJson() {}

    static void read(InputStream input, Report report) {
        boolean found = false;
        try (JsonParser json = PARTS.createParser(input)) {
            json.nextToken();
            while (json.nextName() != null) {
                boolean results = json.currentName().equals("testResults");
                if (json.nextToken() == JsonToken.START_ARRAY && results) {
                    found = true;
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        readFile(PARTS.readTree(json), report);
                    }
                } else {
                    json.skipChildren();
                }
            }
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw report.invalid(line, "The report is not jest's JSON: " + e.getOriginalMessage());
        }
        if (!found) {
            throw report.invalid(1, "The report is JSON, but has no 'testResults' as jest writes them.");
        }
    }

    private static void readFile(JsonNode results, Report report) {
        String file = results.path("name").asString("");
        boolean explained = false;
        for (JsonNode test : results.path("assertionResults")) {
            Outcome outcome = switch (test.path("status").asString("")) {
                case "passed" -> Outcome.PASSED;
                case "failed" -> Outcome.FAILED;
                default -> Outcome.SKIPPED;
            };
            explained |= outcome == Outcome.FAILED;
            List<String> suites = test.path("ancestorTitles")
                    .valueStream()
                    .map(JsonNode::asString)
                    .toList();
            String message = test.path("failureMessages").path(0).asString("");
            report.add(suites, test.path("title").asString(""), file, outcome, message);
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
