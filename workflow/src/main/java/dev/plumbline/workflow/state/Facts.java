package dev.plumbline.workflow.state;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.Names;
import dev.plumbline.core.data.Default;
import dev.plumbline.core.data.Records;
import dev.plumbline.specs.ScenarioId;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What earlier phases established for later ones.
 *
 * @param contradictions where the researcher found the request at odds with the code
 * @param testerFiles what the tester wrote, as git saw it
 * @param proof each scenario's proof, as the tests were last seen
 * @param verified null until the tests have passed
 * @param inspection the verifier's word on what tests do not cover
 */
public record Facts(
        List<String> contradictions,
        List<Question> questions,
        Plan plan,
        List<String> testerFiles,
        List<ScenarioProof> proof,
        @Nullable Verified verified,
        List<Check> inspection,
        @Nullable Review review) {

    static final Facts NONE =
            new Facts(List.of(), List.of(), Records.defaults(Plan.class), List.of(), List.of(), null, List.of(), null);

    /**
     * What only the planner may declare.
     *
     * @param checks what must be looked at although no test can
     * @param deviations where the plan departs from the request
     */
    public record Plan(
            @Default("normal") Size size,
            @Default("normal") Complexity complexity,
            List<String> routes,
            List<ExistingBehaviour> existingBehaviour,
            List<TestEdit> testsToEdit,
            List<String> checks,
            List<Analogy> wiring,
            List<String> deviations) {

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

    /** How hard the implementation is. */
    public enum Complexity {
        LOW,
        NORMAL,
        HIGH
    }

    /** A new module that is modelled on an existing one, and so belongs wherever that is registered. */
    public record Analogy(
            String analog, @JsonProperty("new") String added) {}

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

    /** A scenario's proof, {@code by} the tests' names or the reason for a manual check. */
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

    /** One thing that the verifier looked at, or could not. */
    public record Check(String purpose, Result result, String evidence) {
        public enum Result {
            PASS,
            FAIL,
            PARTIAL,
            NOT_RUN
        }

        public String describe() {
            return "The verifier says " + Names.of(result).replace('-', ' ')
                    + (evidence.isBlank() ? "." : ": " + evidence);
        }
    }

    /**
     * An accepting review.
     *
     * @param seal the digest of the files that it holds for
     * @param editedAfter the documents that a person changed since, without a new review
     */
    public record Review(String seal, Narrative narrative, List<Ruling> rulings, List<String> editedAfter) {}

    public record Narrative(
            String title,
            String delta,
            String why,
            @Nullable String preserved,
            @Nullable String rollout,
            @Nullable String rollback) {}

    /** An exception that the reviewer accepted; {@code manual} if a person still has to check it. */
    public record Ruling(String item, String reason, boolean manual) {}

    /** What needs a verifier: the manual scenarios and the planner's checks. */
    public List<String> uncovered() {
        return Stream.concat(manualProof().stream().map(ScenarioProof::scenario), plan.checks().stream())
                .toList();
    }

    public boolean isVerified(String seal) {
        return verified != null && verified.seal().equals(seal);
    }

    public boolean isReviewed(String seal) {
        return isVerified(seal) && review != null && review.seal().equals(seal);
    }

    public List<ScenarioProof> manualProof() {
        return proof.stream()
                .filter(each -> each.kind() == ScenarioProof.Kind.MANUAL)
                .toList();
    }

    /** Where the request, the code and the plan disagree, for the person at the gate and the reviewer. */
    public List<String> conflicts() {
        List<String> all = Stream.concat(contradictions.stream(), plan.deviations().stream())
                .toList();
        return IntStream.range(0, all.size())
                .mapToObj(i -> "C" + (i + 1) + ": " + all.get(i))
                .toList();
    }

    public Facts withContradictions(List<String> next) {
        return new Facts(next, questions, plan, testerFiles, proof, verified, inspection, review);
    }

    public Facts withQuestions(List<Question> next) {
        return new Facts(contradictions, next, plan, testerFiles, proof, verified, inspection, review);
    }

    public Facts with(Plan next) {
        return new Facts(contradictions, questions, next, testerFiles, List.of(), null, List.of(), null);
    }

    public Facts withTesterFiles(Collection<String> more) {
        var all = Stream.concat(testerFiles.stream(), more.stream())
                .distinct()
                .sorted()
                .toList();
        return new Facts(contradictions, questions, plan, all, proof, verified, inspection, review);
    }

    public Facts withProof(List<ScenarioProof> next) {
        return new Facts(contradictions, questions, plan, testerFiles, next, null, List.of(), null);
    }

    public Facts with(Verified next) {
        return new Facts(contradictions, questions, plan, testerFiles, proof, next, List.of(), null);
    }

    public Facts withInspection(List<Check> next) {
        return new Facts(contradictions, questions, plan, testerFiles, proof, verified, next, null);
    }

    public Facts with(Review next) {
        return new Facts(contradictions, questions, plan, testerFiles, proof, verified, inspection, next);
    }

    /** Keeps the verdicts for files that differ from the sealed ones only in these documents. */
    public Facts resealed(String seal, List<String> documents) {
        Verified seen = requireNonNull(verified);
        return new Facts(
                contradictions,
                questions,
                plan,
                testerFiles,
                proof,
                new Verified(seal, seen.testsPassed(), seen.pages(), seen.gaps(), seen.flaky()),
                inspection,
                review == null
                        ? null
                        : new Review(
                                seal,
                                review.narrative(),
                                review.rulings(),
                                Stream.concat(review.editedAfter().stream(), documents.stream())
                                        .distinct()
                                        .toList()));
    }
}
