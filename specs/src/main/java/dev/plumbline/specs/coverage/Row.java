package dev.plumbline.specs.coverage;

import dev.plumbline.specs.Evidence;
import dev.plumbline.specs.ProjectCoverage.Standing;
import dev.plumbline.specs.Proof;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestResults;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One scenario's state.
 *
 * @param source the file and line of its entry in a coverage map
 * @param tests the ids of the tests that were found for it
 * @param notes why it is not green
 */
record Row(
        String capability,
        String requirement,
        String scenario,
        Standing state,
        @Nullable String source,
        List<String> tests,
        List<String> notes) {

    /** A coverage map outranks spec-box's keys. */
    static Row judge(ScenarioId id, Listings.@Nullable Listing listing, @Nullable Evidence byKey, TestResults results) {
        if (listing == null) {
            return byKey == null ? of(id, Standing.UNLISTED, null, List.of(), List.of()) : of(id, null, byKey);
        }
        return switch (listing.proof()) {
            case Proof.Tests(var tests) -> of(id, listing.source(), results.evidenceFor(tests));
            case Proof.Walkthrough walkthrough -> of(id, listing.source(), results.evidenceFor(walkthrough));
            case Proof.Manual(var reason) -> of(id, Standing.MANUAL, listing.source(), List.of(), List.of(reason));
        };
    }

    private static Row of(ScenarioId id, @Nullable String source, Evidence evidence) {
        Standing unproven = evidence.failed() ? Standing.RED : Standing.MISSING;
        Stream<String> notes = Stream.concat(
                evidence.notPassed().stream().map(TestCase::describeFault),
                evidence.absent().stream()
                        .map(test -> "No report has '" + test.name() + "'"
                                + (test.file() == null ? "" : " in " + test.file())));
        List<String> tests =
                evidence.found().stream().map(TestCase::id).distinct().toList();
        return of(
                id,
                evidence.passed() ? Standing.GREEN : unproven,
                source,
                tests,
                notes.distinct().toList());
    }

    private static Row of(
            ScenarioId id, Standing state, @Nullable String source, List<String> tests, List<String> notes) {
        return new Row(id.capability(), id.requirement(), id.scenario(), state, source, tests, notes);
    }

    boolean accepted() {
        return state == Standing.GREEN || state == Standing.MANUAL;
    }
}
