package dev.plumbline.workflow.delivery;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.plan.PlanDelivery;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Delivery;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.store.Archive;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changeset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The delivery phase, a step at a time: each step is a checkpoint, and the next is worked out from what is there. */
public record Shipping(Change change, boolean keepDraft) {
    /** On a busy base branch the proof would never catch up. */
    private static final int MOST_UPDATES = 3;

    /** Empty if the step has saved the change itself; {@code done} then hears what it did. */
    public Optional<Outcome> step(Consumer<String> done) {
        if (change.state().change().plan() != null) {
            new PlanDelivery(change).perform();
            done.accept("the tasks' commits on " + Branch.nameOf(change.id()));
            return Optional.empty();
        }
        Delivery.Upkeep upkeep = change.state().delivery().upkeep();
        Optional<Outcome> earlier = upkeep.unproven()
                ? Drift.edits(change).or(() -> Optional.of(new Reproof(change).perform()))
                : Drift.check(change, true);
        if (earlier.isPresent()) {
            return earlier;
        }
        if (change.isArchived()) {
            unarchive();
            done.accept("the specs are merged anew");
            return Optional.empty();
        }
        if (upkeep.updates() < MOST_UPDATES && update()) {
            done.accept("brought up to date with its base branch");
            return Optional.empty();
        }
        List<Diagnostic> failures = Checklist.failures(new Checklist(change).evaluate());
        if (!failures.isEmpty()) {
            return Optional.of(Outcome.stuck(false, failures));
        }
        Optional<Outcome> setback = new DeliveryCommit(change, keepDraft).perform();
        if (setback.isEmpty()) {
            done.accept("one commit on " + Branch.nameOf(change.id()));
        }
        return setback;
    }

    /** The name of the base branch, if it has moved. */
    public Optional<String> movedBase() {
        return moved().map(BaseBranch::name);
    }

    /** Whether there was anything to do. */
    public boolean update() {
        Optional<BaseBranch> moved = moved();
        moved.ifPresent(onto -> new Update(change, onto).perform());
        return moved.isPresent();
    }

    /** Takes the folder out of the archive, and the specs back to the base. That alone spoils no verdict. */
    public void unarchive() {
        ChangeState state = change.state();
        boolean verified = state.facts().isVerified(change.seal());
        var archive = new Archive(change);
        String tree = archive.undone();
        String seal = Changeset.between(change.project(), archive.active(), change.base(), tree)
                .seal();
        Facts facts = state.facts();
        change.replace(
                "unarchive",
                tree,
                archive.active(),
                state.with(verified ? facts.resealed(seal, List.of()) : facts),
                Map.of());
    }

    private Optional<BaseBranch> moved() {
        Git git = change.project().git();
        Optional<BaseBranch> moved =
                BaseBranch.of(change.project(), change.state()).filter(onto -> onto.hasMovedFrom(change.base(), git));
        String started = change.state().change().onto();
        // Only the change's own edits are moved. That is right if its base was rewritten, and not if that is just
        // unpushed.
        if (moved.isPresent()
                && started != null
                && !git.isAncestor(change.base(), moved.get().tip())
                && git.isAncestor(change.base(), "refs/heads/" + started)) {
            throw new PlumbException(
                    "BASE_NOT_PUSHED",
                    "The change is built on commits of your " + started + " that the base branch "
                            + moved.get().name() + " lacks, and that has moved on.",
                    "Bring those commits there first, or name another repo.baseBranch. Then run again.");
        }
        return moved;
    }
}
