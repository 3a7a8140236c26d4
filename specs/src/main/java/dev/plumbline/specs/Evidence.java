package dev.plumbline.specs;

import java.util.List;

/**
 * What the reports say about one scenario's proof.
 *
 * @param found the results of the tests that it names
 * @param absent the tests that it names and no report has
 */
public record Evidence(List<TestCase> found, List<TestRef> absent) {
    public boolean failed() {
        return found.stream().anyMatch(test -> test.outcome() == TestCase.Outcome.FAILED);
    }

    /** Every test ran and passed. */
    public boolean passed() {
        return absent.isEmpty() && !found.isEmpty() && notPassed().isEmpty();
    }

    public List<TestCase> notPassed() {
        return found.stream()
                .filter(test -> test.outcome() != TestCase.Outcome.PASSED)
                .toList();
    }
}
