package dev.plumbline.specs.reports;

import static java.util.stream.Collectors.groupingBy;

import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestCase.Outcome;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * An entry of Storybook's index. The index knows the name that people see but no result; the test runner knows the
 * result, under the name of the story's export, from which the id is made.
 */
public record Story(String id, String title, String name, String file) {
    private static final Pattern RUN = Pattern.compile("(?:^| )(?:smoke|play)-test$");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

    static Stream<Story> listedIn(JsonNode entries) {
        return entries.valueStream()
                .filter(entry -> entry.path("type").asString("").equals("story"))
                .map(entry -> new Story(
                        entry.path("id").asString(""),
                        entry.path("title").asString(""),
                        entry.path("name").asString(""),
                        entry.path("importPath").asString("").replaceFirst("^\\./", "")));
    }

    /** A test's name without the word that the test runner puts after a story's. */
    public static String withoutRunSuffix(String testName) {
        return testName.endsWith("-test") ? RUN.matcher(testName).replaceFirst("") : testName;
    }

    /** The stories as cases, with the results that {@code tests} have for them. One that has none was skipped. */
    public static List<TestCase> asCases(List<Story> stories, List<TestCase> tests) {
        if (stories.isEmpty()) {
            return List.of();
        }
        Map<String, List<TestCase>> runs = tests.stream()
                .filter(test -> RUN.matcher(test.name()).find())
                .collect(groupingBy(test -> letters(String.join("", test.suites()) + withoutRunSuffix(test.name()))));
        return stories.stream().flatMap(story -> story.resultsIn(runs)).toList();
    }

    private Stream<TestCase> resultsIn(Map<String, List<TestCase>> runs) {
        List<String> suites = Stream.of(title.split("/")).map(String::strip).toList();
        String export = id.substring(id.lastIndexOf("--") + 1);
        // With --index-json the runner uses the name.
        List<TestCase> found = runs.getOrDefault(letters(title + export), runs.get(letters(title + name)));
        return found == null
                ? Stream.of(new TestCase(
                        suites, name, file, Outcome.SKIPPED, "No report of the test runner has this story."))
                : found.stream().map(run -> new TestCase(suites, name, file, run.outcome(), run.message()));
    }

    private static String letters(String text) {
        return PUNCTUATION.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
