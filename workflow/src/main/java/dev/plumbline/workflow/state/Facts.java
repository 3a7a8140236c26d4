package dev.plumbline.workflow.state;

import dev.plumbline.specs.ScenarioId;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What earlier phases established for later ones.
 *
 * @param testerFiles what the tester wrote, as git saw it
 * @param proof each scenario's proof, as the tests were last seen
 * @param verified null until the tests have passed
 */
public record Facts(
        Plan plan,
        List<String> testerFiles,
        List<ScenarioProof> proof,
        @Nullable Verified verified,
        @Nullable Review review) {
    static final Facts NONE =
            new Facts(new Plan(Size.NORMAL, List.of(), List.of(), List.of()), List.of(), List.of(), null, null);

    /** What only the planner may declare. */
    public record Plan(
            Size size, List<String> routes, List<ExistingBehaviour> existingBehaviour, List<TestEdit> testsToEdit) {
        public boolean isExisting(ScenarioId scenario) {
            return existingBehaviour.stream().anyMatch(declared -> declared.names(scenario));
        }

        public boolean retires(String test) {
            return testsToEdit.stream().flatMap(edit -> edit.tests().stream()).anyMatch(test::equalsIgnoreCase);
        }

        public boolean allowsEditing(String file) {
            return testsToEdit.stream().anyMatch(edit -> edit.file().equals(file));
        }
    }

    /** A scenario that describes what the product already does, so its test is green from the start. */
    public record ExistingBehaviour(String scenario, String reason) {
        /** By its own title, or in full where two requirements share that. */
        public boolean names(ScenarioId id) {
            return scenario.strip().equalsIgnoreCase(id.scenario())
                    || scenario.strip().equalsIgnoreCase(id.toString());
        }
    }

    /** A protected file that may be edited, and the tests in it that may be removed or renamed. */
    public record TestEdit(String file, List<String> tests, String reason) {}

    /** A scenario's proof, {@code by} the tests' names or the reason for a manual check */
    public record ScenarioProof(String scenario, Kind kind, List<String> by) {
        public enum Kind {
            SEEN_RED,
            /** The tests could not load or compile before the implementation. */
            DID_NOT_LOAD,
            /** Tests that fail on a bug, by their ids in the report. */
            REPRODUCED,
            EXISTING,
            MANUAL
        }
    }

    /**
     * A passed verification.
     *
     * @param seal the digest of the files that the tests ran on
     * @param gaps what could not be checked, a sentence each; the reviewer rules on them
     * @param flaky the tests that were excused because they pass and fail without this change
     */
    public record Verified(String seal, int testsPassed, List<PageSeen> pages, List<String> gaps, List<String> flaky) {}

    public record PageSeen(String route, String screenshot) {}

    /** An accepting review; {@code seal} is the digest of the files that the reviewer saw. */
    public record Review(String seal, Narrative narrative, List<Ruling> rulings) {}

    public record Narrative(String title, String delta, String why) {}

    public record Ruling(String item, String reason) {}

    public Facts with(Plan next) {
        return new Facts(next, testerFiles, List.of(), null, null);
    }

    public Facts withTesterFiles(Collection<String> more) {
        var all = Stream.concat(testerFiles.stream(), more.stream())
                .distinct()
                .sorted()
                .toList();
        return new Facts(plan, all, proof, verified, review);
    }

    public Facts withProof(List<ScenarioProof> next) {
        return new Facts(plan, testerFiles, next, null, null);
    }

    public Facts with(Verified next) {
        return new Facts(plan, testerFiles, proof, next, null);
    }

    public Facts with(Review next) {
        return new Facts(plan, testerFiles, proof, verified, next);
    }
}
