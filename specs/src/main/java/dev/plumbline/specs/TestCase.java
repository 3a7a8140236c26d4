package dev.plumbline.specs;

import static java.util.stream.Collectors.joining;

import dev.plumbline.specs.model.Titles;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One test's result.
 *
 * @param suites the titles above it, outermost first: classes, modules or describe blocks
 * @param file relative to the project's root, where the report tells it
 * @param message the start of why it failed or was skipped
 */
public record TestCase(
        List<String> suites,
        String name,
        @Nullable String file,
        Outcome outcome,
        @Nullable String message) {
    /** Starts the message of a test that its runner tried again until it passed. Such a test has failed. */
    public static final String RETRIED = "It passed only on a retry. ";

    public enum Outcome {
        PASSED,
        FAILED,
        SKIPPED
    }

    public TestCase {
        suites = List.copyOf(suites);
    }

    public boolean passedOnRetry() {
        return message != null && message.startsWith(RETRIED.strip());
    }

    /** Those above it, and then its own. */
    public List<String> titles() {
        return Stream.concat(suites.stream(), Stream.of(name)).toList();
    }

    /** One line on a test that did not pass. */
    public String describeFault() {
        return "'" + id() + "' " + (outcome == Outcome.FAILED ? "failed" : "was skipped")
                + (message == null ? "" : ": " + Titles.squeeze(message));
    }

    /** The same in every run and checkout. Tests that the report does not tell apart share one. */
    public String id() {
        Stream<String> place = file == null || file.equals(name) ? Stream.empty() : Stream.of(file);
        return Stream.concat(place, titles().stream()).collect(joining(" › "));
    }
}
