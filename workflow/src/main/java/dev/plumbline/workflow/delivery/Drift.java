package dev.plumbline.workflow.delivery;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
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

    /** Present if the files are no longer the ones that were verified and, if asked, reviewed. */
    public static Optional<Outcome> check(Change change, boolean needsReview) {
        return edits(change).or(() -> staleSeal(change, needsReview));
    }

    static Optional<Outcome> edits(Change change) {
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
        return Optional.empty();
    }

    private static Optional<Outcome> staleSeal(Change change, boolean needsReview) {
        return (needsReview
                        ? change.facts().isReviewed(change.seal())
                        : change.facts().isVerified(change.seal()))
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
