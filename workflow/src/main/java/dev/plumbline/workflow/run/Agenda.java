package dev.plumbline.workflow.run;

import dev.plumbline.workflow.delivery.Drift;
import dev.plumbline.workflow.delivery.LocalDelivery;
import dev.plumbline.workflow.plan.PlanDelivery;
import dev.plumbline.workflow.plan.TaskAgenda;
import dev.plumbline.workflow.proof.Baseline;
import dev.plumbline.workflow.proof.GreenCheck;
import dev.plumbline.workflow.proof.RedCheck;
import dev.plumbline.workflow.roles.RoleRun;
import dev.plumbline.workflow.roles.Work;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Phase;
import dev.plumbline.workflow.state.Step;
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
            case TASKS -> new TaskAgenda(change).due();
            default -> List.of(new Work.Agent(new RoleRun(change, phase)));
        };
    }

    Outcome perform(Work.Check check) {
        try {
            return check.perform().get();
        } finally {
            // The loop's checks run side by side, and each ends its own programs.
            if (change.flow()
                            .named(change.state().position().phase())
                            .orElseThrow()
                            .step()
                    != Step.TASKS) {
                change.cleanCheckout().endPrograms();
            }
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
            boolean alone = change.state().change().plan() != null;
            if (alone) {
                new PlanDelivery(change).perform();
            }
            Optional<Outcome> setback =
                    alone ? Optional.empty() : Drift.check(change, true).or(new LocalDelivery(change)::perform);
            if (setback.isPresent()) {
                return record(setback.get(), progress);
            }
            progress.finish(
                    Outcome.passed((alone ? "the tasks' commits on " : "one commit on ") + Branch.nameOf(change.id())),
                    change.state().history().costUsd());
            return new Effect.Finish();
        } finally {
            change.cleanCheckout().endPrograms();
        }
    }
}
