package dev.plumbline.workflow.run;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.workflow.roles.Assignment;
import dev.plumbline.workflow.roles.Dispatch;
import dev.plumbline.workflow.roles.Work;
import dev.plumbline.workflow.state.AgentRun;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Halts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Phase;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Logs;
import dev.plumbline.workflow.store.Presence;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drives a change for an agent host, which runs the roles as its own subagents. Plumbline's checks run in between. */
public final class HostDriver {
    private static final String PREPARED = "next.json";

    private final Change change;
    private final Agenda agenda;
    private final List<Diagnostic> caught = new ArrayList<>();

    /** The step that was last worked out, and the checkpoint that it holds for. */
    private record Prepared(String checkpoint, NextStep step) {}

    public HostDriver(Change change) {
        this.change = change;
        agenda = new Agenda(change);
    }

    /** The next step, if finding it needs no lock and runs nothing. */
    public static Optional<NextStep> prepared(Project project, @Nullable String id) {
        var changes = new Changes(project);
        Saved saved = changes.find(id);
        Logs logs = Logs.of(project, saved.id());
        if (saved.state().position().status() == Status.DELIVERED) {
            return Optional.of(NextStep.of(
                    saved.unpublished() ? NextStep.Kind.DELIVER : NextStep.Kind.DONE,
                    saved.state(),
                    List.of(),
                    null,
                    List.of()));
        }
        if (new Presence(logs).isRunning()) {
            return Optional.of(
                    NextStep.of(NextStep.Kind.WAIT, saved.state(), List.of(), null, List.of(Changes.busy(saved.id()))));
        }
        return Halts.of(saved.state())
                .map(halt -> NextStep.of(NextStep.Kind.WAIT, saved.state(), List.of(), null, halt.reasons()))
                .or(() -> Logs.read(logs.folder().resolve(PREPARED), Prepared.class)
                        .filter(known -> known.checkpoint().equals(saved.commit())
                                && Files.exists(changes.worktreeOf(saved.id())))
                        .map(Prepared::step));
    }

    /** Runs Plumbline's checks until an agent or a person is needed. */
    public NextStep advance() {
        if (!change.saved().hasEnded()) {
            Job.checkProject(change.project(), change.config());
        }
        Optional<NextStep> step = Optional.empty();
        while (step.isEmpty()) {
            step = switch (change.next()) {
                case Effect.Perform(var phase) ->
                    phase.step() == Step.DELIVERY ? step(NextStep.Kind.DELIVER, List.of()) : workOn(phase);
                case Effect.AskGate(var gate) ->
                    Optional.of(NextStep.of(
                            NextStep.Kind.GATE, change.state(), List.of(), GateView.of(change, gate), List.of()));
                case Effect.Stop(var _, var reasons) ->
                    Optional.of(NextStep.of(NextStep.Kind.WAIT, change.state(), List.of(), null, reasons));
                case Effect.Finish() -> step(NextStep.Kind.DONE, List.of());
            };
        }
        Logs.write(change.logs().file(PREPARED), new Prepared(change.checkpoint(), step.get()));
        return step.get();
    }

    /** The runs that were handed out and are not yet reported. A plan that must be read again hides them until it is. */
    List<Dispatch> open() {
        if (change.state().execution().opened() == null
                && change.next() instanceof Effect.Perform(var phase)
                && phase.step() == Step.TASKS) {
            var _ = workOn(phase);
        }
        return change.next() instanceof Effect.Perform(var phase) && phase.step() != Step.DELIVERY
                ? dispatches(agenda.due(phase))
                        .filter(dispatch -> dispatch.handedOut().isPresent())
                        .toList()
                : List.of();
    }

    void settle(Dispatch dispatch, Dispatch.Finished finished) {
        record(dispatch.assignment().job(), dispatch.assignment().role(), () -> dispatch.settle(finished));
    }

    /** What the checks have found since this driver was made. */
    List<Diagnostic> caught() {
        return caught;
    }

    public ChangeReport deliver(boolean keepDraft) {
        Effect effect = change.next();
        while (effect instanceof Effect.Perform(var phase) && phase.step() == Step.DELIVERY) {
            effect = agenda.deliver(phase, keepDraft);
        }
        if (effect instanceof Effect.Finish) {
            return new Handover(change).delivered();
        }
        List<Diagnostic> reasons = new ArrayList<>(change.state().position().feedback());
        reasons.add(Diagnostic.error(
                "NOT_DELIVERABLE",
                "The change is " + Names.of(change.state().position().status()) + " at "
                        + change.state().position().phase() + ".",
                "Go on with 'plumb run' or 'plumb next'."));
        throw new PlumbException(ExitStatus.FAILED, reasons, ChangeReport.idle(change));
    }

    /** Empty if the state has moved on. */
    private Optional<NextStep> workOn(Phase phase) {
        List<Work> due = agenda.due(phase);
        for (Work work : due) {
            if (work instanceof Work.Check check) {
                record(check.job(), null, () -> agenda.perform(check));
                return Optional.empty();
            }
        }
        List<NextStep.Due> runs = new ArrayList<>();
        for (Dispatch dispatch : dispatches(due).toList()) {
            // An agent may be at work on a run that is out, and its edits are no drift.
            Optional<Outcome> obstacle = dispatch.handedOut().isPresent()
                            && dispatch.assignment().worktree().isSetUp()
                    ? Optional.empty()
                    : dispatch.assignment().prepare();
            if (obstacle.isPresent()) {
                record(dispatch.assignment().job(), null, obstacle::get);
                return Optional.empty();
            }
            dispatch.handOut();
            runs.add(describe(dispatch));
        }
        return step(NextStep.Kind.ROLE, runs);
    }

    private Stream<Dispatch> dispatches(List<Work> due) {
        return due.stream()
                .flatMap(work -> work instanceof Work.Agent(var assignment)
                        ? Stream.of(new Dispatch(change, assignment))
                        : Stream.empty());
    }

    private void record(String job, @Nullable String role, Supplier<Outcome> work) {
        try (var progress = new ProgressLine(change, job, role, true)) {
            Outcome outcome = work.get().masked(change.redactor());
            caught.addAll(outcome.problems());
            if (agenda.record(outcome, progress) instanceof Effect.Stop(var status, var reasons)
                    && change.next() instanceof Effect.Perform) {
                throw new PlumbException(status, reasons, ChangeReport.idle(change));
            }
        }
    }

    private NextStep.Due describe(Dispatch dispatch) {
        Assignment assignment = dispatch.assignment();
        List<AgentRun> earlier = change.state().history().runsOf(assignment.job());
        return new NextStep.Due(
                dispatch.id(),
                assignment.role(),
                assignment.access(),
                assignment.tier(),
                earlier.isEmpty() ? null : earlier.getLast().id(),
                assignment.worktree().folder().toString(),
                dispatch.promptFile().toString(),
                dispatch.packetFile().toString(),
                dispatch.answerFile().toString(),
                "plumb report --change " + change.id() + " --run " + dispatch.id());
    }

    private Optional<NextStep> step(NextStep.Kind kind, List<NextStep.Due> runs) {
        return Optional.of(NextStep.of(kind, change.state(), runs, null, List.of()));
    }
}
