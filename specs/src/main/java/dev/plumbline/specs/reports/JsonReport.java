package dev.plumbline.specs.reports;

import dev.plumbline.core.data.Json;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;

/** Streams a report that is one JSON object. Its keys tell the runner, and each part goes to that runner's reader. */
final class JsonReport {
    private static final ObjectReader PARTS =
            Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final JsonParser json;
    private final Report report;
    private final PlaywrightJson playwright;
    private boolean recognised;

    private JsonReport(JsonParser json, Report report) {
        this.json = json;
        this.report = report;
        playwright = new PlaywrightJson(report);
    }

    static void read(InputStream input, Report report) {
        try (JsonParser json = PARTS.createParser(input)) {
            new JsonReport(json, report).readDocument();
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw report.invalid(line, "The report's JSON cannot be read: " + e.getOriginalMessage());
        }
    }

    static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }

    private void readDocument() {
        json.nextToken();
        while (json.nextName() != null) {
            String key = json.currentName();
            JsonToken start = json.nextToken();
            if (start == JsonToken.START_ARRAY) {
                readArray(key);
            } else if (start == JsonToken.START_OBJECT) {
                readObject(key);
            }
        }
        if (json.nextToken() != null) {
            throw report.invalid(json.currentLocation().getLineNr(), "A second report follows the first.");
        }
        if (!recognised) {
            throw report.invalid(1, "The report is JSON, but not that of jest, vitest, Playwright or testplane.");
        }
    }

    private void readArray(String key) {
        switch (key) {
            case "testResults" -> readItems(file -> JestJson.readFile(file, report));
            case "suites" -> readItems(playwright::readFile);
            case "errors" -> PARTS.readTree(json).forEach(playwright::readError);
            default -> json.skipChildren();
        }
    }

    private void readItems(Consumer<JsonNode> reader) {
        recognised = true;
        while (json.nextToken() != JsonToken.END_ARRAY) {
            reader.accept(PARTS.readTree(json));
        }
    }

    private void readObject(String key) {
        switch (key) {
            case "coverageMap" -> json.skipChildren();
            case "config" -> playwright.readConfig(PARTS.readTree(json));
            case "entries" -> {
                recognised = true;
                Story.listedIn(PARTS.readTree(json)).forEach(report::add);
            }
            default -> {
                JsonNode value = PARTS.readTree(json);
                if (value.has("suitePath")) {
                    recognised = true;
                    TestplaneJson.readTest(value, report);
                }
            }
        }
    }
}
