package dev.plumbline.workflow.run;

import dev.plumbline.workflow.delivery.Drift;
import dev.plumbline.workflow.delivery.LocalDelivery;
import dev.plumbline.workflow.proof.Baseline;
import dev.plumbline.workflow.proof.GreenCheck;
import dev.plumbline.workflow.proof.RedCheck;
import dev.plumbline.workflow.roles.RoleRun;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Phase;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import java.util.List;
import java.util.Optional;

/** What a phase needs done, and how the outcome is saved. It is all that the two drivers share, and all that checks. */
record Agenda(Change change) {

    /** For any phase but delivery. */
    List<Work> due(Phase phase) {
        return switch (phase.step()) {
            case BASELINE -> List.of(new Work.Check(phase.name(), () -> new Baseline(change).perform()));
            case RED -> List.of(new Work.Check(phase.name(), () -> new RedCheck(change).perform()));
            case GREEN -> List.of(new Work.Check(phase.name(), () -> new GreenCheck(change).perform()));
            default -> List.of(new Work.Agent(new RoleRun(change, phase)));
        };
    }

    Outcome perform(Work.Check check) {
        try {
            return check.perform().get();
        } finally {
            change.cleanCheckout().endPrograms();
        }
    }

    /** Saves the outcome as a checkpoint, and closes its line. */
    Effect record(Outcome found, ProgressLine progress) {
        Outcome outcome = found.masked(change.redactor());
        Effect next = change.apply(progress.job() + " " + outcome.verdict(), outcome.events());
        progress.finish(outcome, change.state().history().costUsd());
        return next;
    }

    Effect deliver(Phase phase) {
        try (var progress = new ProgressLine(change, phase.name(), null, true)) {
            Optional<Outcome> setback = Drift.check(change, true).or(new LocalDelivery(change)::perform);
            if (setback.isPresent()) {
                return record(setback.get(), progress);
            }
            progress.finish(
                    Outcome.passed("one commit on " + Branch.nameOf(change.id())),
                    change.state().history().costUsd());
            return new Effect.Finish();
        } finally {
            change.cleanCheckout().endPrograms();
        }
    }
}
