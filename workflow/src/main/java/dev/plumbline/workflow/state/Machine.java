package dev.plumbline.workflow.state;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.Gate;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.Digest;
import dev.plumbline.workflow.state.History.Setback;
import dev.plumbline.workflow.state.plan.Notes;
import dev.plumbline.workflow.state.plan.PlanEvent;
import dev.plumbline.workflow.state.plan.TaskMachine;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The workflow's decisions, as a pure function. Every driver only reports events and performs effects.
 *
 * @param time now
 * @param files the digest of the change's files now
 */
public record Machine(Config config, Map<Size, Flow> flows, String time, String files) {
    private static final int REJECTIONS = 2;

    public record Decision(ChangeState state, Effect effect) {}

    public Decision decide(ChangeState state, Event event) {
        Position position = state.position();
        if (position.status().hasEnded()
                && !(event instanceof Event.Revived && position.status() == Status.DELIVERED)) {
            throw new PlumbException(Halts.ended(state));
        }
        ChangeState next = switch (event) {
            case Event.AgentRan(var run) -> ran(state, run);
            case Event.Executed(var step, var problems) -> executed(state, step, problems);
            case Event.Learned(var facts) -> state.with(facts);
            case Event.Tracked(var delivery) -> state.with(delivery);
            case Event.Revived(var step, var feedback) ->
                handedTo(state.with(position.renewed(null)), flow(state).phaseOf(step), feedback)
                        .with(state.history()
                                .plus(
                                        new Setback(
                                                Setback.Kind.RESUME,
                                                phase(state).name()),
                                        List.of()));
            case Event.Passed() -> passed(running(state));
            case Event.Failed(var owner, var problems) -> sentBack(running(state), owner, problems);
            case Event.Interrupted _ -> running(state);
            case Event.Stuck(var question, var reasons) -> stuck(running(state), question, reasons);
            case Event.Decided decision -> decided(state, decision);
            case Event.Rewound(var name) ->
                rewound(state, flow(state).named(name).orElseThrow());
            case Event.Resumed(var person, var returns) -> resumed(state, person, returns);
            case Event.Abandoned() -> state.with(position.at(phase(state), Status.ABANDONED, List.of()));
        };
        return new Decision(
                next,
                event instanceof Event.Interrupted(var problems)
                        ? new Effect.Stop(ExitStatus.FAILED, problems)
                        : next(next));
    }

    public Effect next(ChangeState state) {
        return switch (state.position().status()) {
            case ACTIVE -> new Effect.Perform(phase(state));
            case WAITING_APPROVAL ->
                new Effect.AskGate(requireNonNull(phase(state).gate()));
            case DELIVERED -> new Effect.Finish();
            default -> Halts.of(state).orElseThrow();
        };
    }

    public Flow flow(ChangeState state) {
        return state.change().plan() != null ? Flow.OF_PLAN : requireNonNull(flows.get(state.size()));
    }

    public Phase phase(ChangeState state) {
        String name = state.position().phase();
        return flow(state)
                .named(name)
                .orElseThrow(() -> new PlumbException(
                        "FLOW_INVALID",
                        "The change is at the phase '" + name + "', which its flow does not have.",
                        "Put that phase back in .plumb/flows, or start a new change."));
    }

    /** Names the work as it is now. An approval holds for one version. */
    public String version(ChangeState state) {
        return Digest.of(files + Json.compact(state.facts().plan())).substring(0, 12);
    }

    /** The ledger never claims a choice of model that did not happen. */
    private ChangeState ran(ChangeState state, AgentRun run) {
        ChangeState recorded = state.with(state.history().plus(run));
        return phase(state).step() != Step.TASKS || run.tier() != null || run.failure() != null
                ? recorded
                : executed(
                        recorded,
                        new PlanEvent.Noted(Notes.observed(List.of("Plumbline chose no model for the " + run.role()
                                + " on '" + run.runner() + "', so no tier applied."))),
                        List.of());
    }

    private ChangeState executed(ChangeState state, PlanEvent step, List<Diagnostic> problems) {
        ChangeState next = state.with(
                new TaskMachine(config.limits().jobs(), rejectionsAllowed()).decide(state.execution(), step));
        var setback = new Setback(
                step instanceof PlanEvent.Refused ? Setback.Kind.REJECTED_ANSWER : Setback.Kind.RETURN,
                phase(state).name());
        return problems.isEmpty() ? next : next.with(next.history().plus(setback, problems));
    }

    private int rejectionsAllowed() {
        return requireNonNullElse(
                config.limits().rejectionsPerPhase(),
                Math.min(REJECTIONS, config.limits().returnsPerPhase()));
    }

    private ChangeState passed(ChangeState state) {
        Gate gate = phase(state).gate();
        boolean approved = state.history()
                .lastDecisionOf(gate)
                .filter(decision -> decision.approved() && version(state).equals(decision.version()))
                .isPresent();
        return gate != null && asks(state, gate) && !approved
                ? state.with(state.position().waitingSince(time))
                : advanced(state);
    }

    private boolean asks(ChangeState state, Gate gate) {
        if (state.change().autonomy() == null && config.gates().enabled() != null) {
            return config.gates().enabled().contains(gate);
        }
        return switch (requireNonNullElse(state.change().autonomy(), config.autonomy())) {
            case SUPERVISED -> true;
            case CHECKPOINT -> gate == Gate.PLAN;
            case AUTONOMOUS -> false;
        };
    }

    private ChangeState advanced(ChangeState state) {
        Phase next = flow(state).after(phase(state)).orElse(null);
        if (next == null) {
            return state.with(state.position().at(phase(state), Status.DELIVERED, List.of()));
        }
        ChangeState entered = state.with(state.position().at(next, Status.ACTIVE, List.of()));
        return isNeeded(entered, next) ? entered : passed(entered);
    }

    private boolean isNeeded(ChangeState state, Phase phase) {
        return switch (phase.when()) {
            case ALWAYS -> true;
            case SENT_BACK -> false;
            case UNCOVERED ->
                !state.facts().uncovered().isEmpty()
                        || (config.wiring().strict()
                                && !state.facts().plan().wiring().isEmpty());
            case NOT_REWORKED ->
                config.testing().reviewReworks()
                        || state.history()
                                .lastDecisionOf(phase.gate())
                                .map(History.GateDecision::approved)
                                .orElse(true);
        };
    }

    private ChangeState sentBack(ChangeState state, Step owner, List<Diagnostic> problems) {
        Phase current = phase(state);
        Phase blamed = owner == current.step() ? current : flow(state).phaseOf(owner);

        if (flow(state).isBefore(blamed, current)) {
            return state.with(
                            state.position().returnedTo(blamed, config.limits().returnsPerPhase(), problems))
                    .with(state.history().plus(new Setback(Setback.Kind.RETURN, blamed.name()), problems));
        }
        // Blaming a later phase must never skip the ones between, so that counts against this one.

        return state.with(state.position().rejected(rejectionsAllowed(), stillOpen(problems, state)))
                .with(state.history().plus(new Setback(Setback.Kind.REJECTED_ANSWER, current.name()), problems));
    }

    private ChangeState stuck(ChangeState state, boolean question, List<Diagnostic> reasons) {
        var setback = new Setback(
                question ? Setback.Kind.QUESTION : Setback.Kind.BLOCKED,
                phase(state).name());
        return state.with(state.position()
                        .at(phase(state), question ? Status.WAITING_USER : Status.BLOCKED, stillOpen(reasons, state)))
                .with(state.history().plus(setback, List.of()));
    }

    private ChangeState decided(ChangeState state, Event.Decided decision) {
        if (!next(state).equals(new Effect.AskGate(decision.gate()))) {
            throw new PlumbException(
                    "GATE_NOT_PENDING",
                    "The " + Names.of(decision.gate()) + " gate of "
                            + state.change().id() + " is not waiting for a decision.",
                    "See 'plumb status' for where the change stands.");
        }
        Event.Person person = decision.person();
        var said = new Answers(state, person);
        ChangeState recorded = state.with(state.history()
                .plus(said.all())
                .plus(new History.GateDecision(
                        decision.gate(),
                        decision.approved(),
                        person.name(),
                        person.terminal(),
                        time,
                        person.comment(),
                        state.position().since(),
                        version(state))));
        if (said.overturnPlan()) {
            return handedTo(recorded, flow(state).plannerUpTo(phase(state)), said.feedback());
        }
        return decision.approved()
                ? advanced(recorded)
                : handedTo(recorded, flow(state).authorUpTo(phase(state)), said.feedback());
    }

    private ChangeState rewound(ChangeState state, Phase earlier) {
        return flow(state).isBefore(earlier, phase(state)) ? handedTo(state, earlier, List.of()) : state;
    }

    private ChangeState resumed(ChangeState state, Event.Person person, @Nullable Integer returns) {
        var said = new Answers(state, person);
        Phase current = phase(state);
        ChangeState renewed = executed(state, new PlanEvent.Closed(), List.of())
                .with(state.position().renewed(returns))
                .with(state.history()
                        .plus(said.all())
                        .plus(new Setback(Setback.Kind.RESUME, current.name()), List.of()));
        boolean atGate = state.position().status() == Status.WAITING_APPROVAL;
        if (said.overturnPlan()) {
            return handedTo(renewed, flow(state).plannerUpTo(current), stillOpen(said.feedback(), state));
        }
        if (person.comment() == null) {
            return atGate
                    ? renewed
                    : handedTo(renewed, current, state.position().feedback());
        }
        Phase listener = (current.step().isRole() || current.step() == Step.TASKS) && !atGate
                ? current
                : flow(state).authorUpTo(current);
        return handedTo(renewed, listener, stillOpen(said.feedback(), state));
    }

    /** An attempt that was rejected has not dealt with the feedback that it was given. */
    private static List<Diagnostic> stillOpen(List<Diagnostic> fresh, ChangeState state) {
        return Halts.withOtherCodes(fresh, state.position().feedback());
    }

    private static ChangeState handedTo(ChangeState state, Phase phase, List<Diagnostic> feedback) {
        return state.with(state.position().at(phase, Status.ACTIVE, feedback));
    }

    private static ChangeState running(ChangeState state) {
        if (state.position().status() != Status.ACTIVE) {
            throw new IllegalStateException(
                    "No phase runs while a change is " + state.position().status());
        }
        return state;
    }
}
