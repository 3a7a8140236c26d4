package dev.plumbline.specs;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.specs.reports.Report;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tests of one run. A class and not a record only because it keeps an index of their names. */
public final class TestResults {
    private final List<TestCase> cases;
    private @Nullable TestIndex index;

    @JsonCreator
    public TestResults(@JsonProperty("cases") List<TestCase> cases) {
        this.cases = List.copyOf(cases);
    }

    /** Reads reports of tests that ran in {@code root}. Each one's format is told from its content. */
    public static TestResults read(Path root, List<Path> reportFiles) {
        return new TestResults(Report.casesOf(
                reportFiles.stream().map(file -> Report.read(root, file)).toList()));
    }

    @JsonProperty("cases")
    public List<TestCase> cases() {
        return cases;
    }

    /** The cases that {@code test} names, by their own name or with the titles above it. */
    public List<TestCase> matching(TestRef test) {
        return index().matching(test);
    }

    public Evidence evidenceFor(List<TestRef> tests) {
        return new Evidence(
                tests.stream().flatMap(test -> matching(test).stream()).toList(),
                tests.stream().filter(test -> matching(test).isEmpty()).toList());
    }

    /** From the reports of {@code plumb browser batch --junit}. */
    public Evidence evidenceFor(Proof.Walkthrough walkthrough) {
        List<TestCase> found = index().playing(walkthrough.file());
        return new Evidence(found, found.isEmpty() ? List.of(new TestRef(walkthrough.file(), null)) : List.of());
    }

    private synchronized TestIndex index() {
        if (index == null) {
            index = new TestIndex(cases);
        }
        return index;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TestResults results && cases.equals(results.cases);
    }

    @Override
    public int hashCode() {
        return cases.hashCode();
    }

    @Override
    public String toString() {
        return "TestResults" + cases;
    }
}
