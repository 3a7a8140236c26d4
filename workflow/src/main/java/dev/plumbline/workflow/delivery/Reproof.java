package dev.plumbline.workflow.delivery;

import static java.util.Objects.requireNonNull;

import dev.plumbline.workflow.proof.GreenCheck;
import dev.plumbline.workflow.proof.RedCheck;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import java.util.List;
import java.util.Optional;

/** Runs the proof again after an update. The change's own edits merged cleanly, so its review still holds and no agent is paid. */
record Reproof(Change change) {

    Outcome perform() {
        var tried = new Event.Tracked(change.state().delivery().tried().guarding(Checklist.digestOfTests(change)));
        Optional<Outcome> fault = new Conflicts(change).check().or(this::redFault);
        Outcome green = fault.orElseGet(() -> new GreenCheck(change).perform());
        if (!green.problems().isEmpty()) {
            return green.after(tried);
        }
        Facts before = change.facts();
        Facts proven = green.learned().orElseThrow().withInspection(before.inspection());
        boolean sameGaps = requireNonNull(proven.verified())
                .gaps()
                .equals(requireNonNull(before.verified()).gaps());
        return new Outcome(
                        green.summary() + " on the new base",
                        List.of(
                                sameGaps
                                        ? new Event.Learned(proven.with(requireNonNull(before.review()))
                                                .resealed(change.seal(), List.of()))
                                        : new Event.Rewound(change.flow()
                                                .phaseOf(Step.REVIEWER)
                                                .name())))
                .learning(proven)
                .after(tried);
    }

    private Optional<Outcome> redFault() {
        return Optional.of(change)
                .filter(_ -> change.flow().phaseOf(Step.RED).step() == Step.RED)
                .map(_ -> new RedCheck(change).perform())
                .filter(red -> !red.problems().isEmpty());
    }
}
