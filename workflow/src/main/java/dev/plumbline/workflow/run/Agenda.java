package dev.plumbline.workflow.run;

import dev.plumbline.workflow.delivery.Checklist;
import dev.plumbline.workflow.delivery.Conflicts;
import dev.plumbline.workflow.delivery.Shipping;
import dev.plumbline.workflow.plan.TaskAgenda;
import dev.plumbline.workflow.proof.Baseline;
import dev.plumbline.workflow.proof.GreenCheck;
import dev.plumbline.workflow.proof.RedCheck;
import dev.plumbline.workflow.roles.RoleRun;
import dev.plumbline.workflow.roles.Work;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Phase;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import java.util.List;

/** What a phase needs done, and how the outcome is saved. It is all that the two drivers share, and all that checks. */
record Agenda(Change change) {

    /** For any phase but delivery. */
    List<Work> due(Phase phase) {
        if (change.isArchived() && !change.flow().isBefore(change.flow().phaseOf(Step.PLANNER), phase)) {
            return List.of(new Work.Check("unarchive", () -> {
                new Shipping(change, false).unarchive();
                return new Outcome(
                        "so that the plan can change",
                        List.of(new Event.Tracked(change.state().delivery())));
            }));
        }
        return switch (phase.step()) {
            case BASELINE -> List.of(new Work.Check(phase.name(), () -> new Baseline(change).perform()));
            case RED ->
                List.of(new Work.Check(
                        phase.name(),
                        () -> new RedCheck(change)
                                .perform()
                                .after(new Event.Tracked(
                                        change.state().delivery().guarding(Checklist.digestOfTests(change))))));
            case GREEN ->
                List.of(new Work.Check(
                        phase.name(),
                        () -> new Conflicts(change)
                                .check()
                                .orElseGet(new GreenCheck(change)::perform)
                                .after(new Event.Tracked(
                                        change.state().delivery().tried()))));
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

    /** One step of delivery. */
    Effect deliver(Phase phase, boolean keepDraft) {
        try (var progress = new ProgressLine(change, phase.name(), null, true)) {
            return new Shipping(change, keepDraft)
                    .step(done -> progress.finish(
                            Outcome.passed(done), change.state().history().costUsd()))
                    .map(outcome -> record(outcome, progress))
                    .orElseGet(change::next);
        } finally {
            change.cleanCheckout().endPrograms();
        }
    }
}
