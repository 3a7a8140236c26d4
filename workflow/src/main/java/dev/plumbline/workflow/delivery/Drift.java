package dev.plumbline.workflow.delivery;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Edit;
import java.util.List;
import java.util.Optional;

/** Makes sure that what was verified is what is reviewed, and that what was reviewed is what is delivered. */
public final class Drift {
    static final String CODE = "CHANGESET_DRIFT";

    private Drift() {}

    /** Present if the files are no longer the sealed ones. */
    public static Optional<Outcome> check(Change change, Step step) {
        List<Edit> pending = change.pendingEdits();
        if (!pending.isEmpty()) {
            // They stay in the worktree, where they are judged as the implementer's.
            return Optional.of(Outcome.failed(
                    Step.IMPLEMENTER,
                    List.of(Diagnostic.error(
                            CODE,
                            "Files changed after the tests passed: " + listed(pending),
                            "Keep these edits if they are right; else undo them."))));
        }
        Facts facts = change.facts();
        String seal = change.seal();
        boolean verified = facts.verified() != null && facts.verified().seal().equals(seal);
        boolean reviewed = facts.review() != null && facts.review().seal().equals(seal);
        return verified && (reviewed || step == Step.REVIEWER)
                ? Optional.empty()
                : Optional.of(Outcome.failed(
                        Step.GREEN,
                        List.of(Diagnostic.error(
                                CODE,
                                "The change is not the one that was verified and reviewed.",
                                "Let it be checked again."))));
    }

    static String listed(List<Edit> edits) {
        return edits.stream().limit(10).map(Edit::path).collect(joining(", ")) + (edits.size() > 10 ? " and more" : "");
    }
}
