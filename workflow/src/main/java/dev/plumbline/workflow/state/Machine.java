package dev.plumbline.workflow.state;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.state.ChangeState.Position;
import dev.plumbline.workflow.state.Flow.Phase;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The workflow's decisions, as a pure function. Every driver only reports events and performs effects. */
public record Machine(Config.Autonomy autonomy, int returnsPerPhase) {
    public record Decision(ChangeState state, Effect effect) {}

    public Decision decide(ChangeState state, Event event) {
        if (state.position().status().hasEnded()) {
            throw new PlumbException(ended(state));
        }
        ChangeState next = switch (event) {
            case Event.AgentRan(var run) -> state.with(state.history().plus(run));
            case Event.Learned(var facts) -> state.with(facts);
            case Event.Passed() -> passed(running(state));
            case Event.Failed(var owner, var problems) ->
                sentBack(running(state), state.flow().phaseOf(owner), problems);
            case Event.Interrupted _ -> running(state);
            case Event.Stuck(var question, var reason) ->
                move(
                        running(state),
                        phase(state),
                        question ? Status.WAITING_USER : Status.BLOCKED,
                        merged(List.of(reason), state));
            case Event.Decided(var decision) -> decided(state, decision);
            case Event.Edited(var check) -> edited(state, state.flow().phaseOf(check));
            case Event.Resumed(var comment) -> resumed(state, comment);
            case Event.Abandoned() -> move(state, phase(state), Status.ABANDONED, List.of());
        };
        return new Decision(
                next,
                event instanceof Event.Interrupted(var problems)
                        ? new Effect.Stop(ExitStatus.FAILED, problems)
                        : next(next));
    }

    public Effect next(ChangeState state) {
        String id = state.change().id();
        String resume = "Run 'plumb change resume " + id
                + " --comment \"...\"' with your advice, then 'plumb run --change " + id + "'.";
        return switch (state.position().status()) {
            case ACTIVE -> new Effect.Perform(phase(state));
            case WAITING_APPROVAL ->
                new Effect.AskGate(requireNonNull(phase(state).gate()));
            case WAITING_USER ->
                stop(
                        ExitStatus.WAITING_FOR_PERSON,
                        state.position().feedback(),
                        Diagnostic.error("CHANGE_WAITING", "The change waits for your answer.", resume));
            case BLOCKED ->
                stop(
                        ExitStatus.FAILED,
                        state.position().feedback(),
                        Diagnostic.error("CHANGE_BLOCKED", "The change cannot go on without you.", resume));
            case PARKED ->
                stop(
                        ExitStatus.FAILED,
                        everyViolation(state),
                        Diagnostic.error(
                                "CHANGE_PARKED",
                                "The " + phase(state).name() + " phase was sent back "
                                        + Names.count(returnsPerPhase, "time")
                                        + " and failed again. Nothing was delivered.",
                                resume));
            case ABANDONED -> new Effect.Stop(ExitStatus.FAILED, List.of(ended(state)));
            case DELIVERED -> new Effect.Finish();
        };
    }

    private ChangeState passed(ChangeState state) {
        Gate gate = phase(state).gate();
        return gate != null && gate.isOn(autonomy)
                ? move(state, phase(state), Status.WAITING_APPROVAL, List.of())
                : advanced(state);
    }

    private ChangeState advanced(ChangeState state) {
        return state.flow()
                .after(phase(state))
                .map(next -> move(state, next, Status.ACTIVE, List.of()))
                .orElseGet(() -> move(state, phase(state), Status.DELIVERED, List.of()));
    }

    private ChangeState sentBack(ChangeState state, Phase owner, List<Diagnostic> problems) {
        // Blaming a later phase must never skip the ones between.
        Phase target = state.flow().isBefore(phase(state), owner) ? phase(state) : owner;
        Map<String, Integer> returns = new TreeMap<>(state.position().returns());
        Status status = returns.merge(target.name(), 1, Integer::sum) > returnsPerPhase ? Status.PARKED : Status.ACTIVE;
        List<Diagnostic> feedback = target.equals(phase(state)) ? merged(problems, state) : problems;
        return state.with(new Position(target.name(), status, returns, feedback))
                .with(state.history().plus(problems));
    }

    private ChangeState decided(ChangeState state, History.GateDecision decision) {
        if (!next(state).equals(new Effect.AskGate(decision.gate()))) {
            throw new PlumbException(
                    "GATE_NOT_PENDING",
                    "The " + Names.of(decision.gate()) + " gate of "
                            + state.change().id() + " is not waiting for a decision.",
                    "See 'plumb status' for where the change stands.");
        }
        ChangeState recorded = state.with(state.history().plus(decision));
        return decision.approved()
                ? advanced(recorded)
                : move(recorded, state.flow().authorUpTo(phase(state)), Status.ACTIVE, advice(decision.comment()));
    }

    private ChangeState edited(ChangeState state, Phase check) {
        return state.flow().isBefore(check, phase(state)) ? move(state, check, Status.ACTIVE, List.of()) : state;
    }

    private ChangeState resumed(ChangeState state, @Nullable String comment) {
        if (comment == null && state.position().status() == Status.WAITING_APPROVAL) {
            return state;
        }
        Phase target = comment == null || phase(state).step().isRole()
                ? phase(state)
                : state.flow().authorUpTo(phase(state));
        return state.with(new Position(target.name(), Status.ACTIVE, Map.of(), merged(advice(comment), state)));
    }

    /** An attempt that was rejected has not dealt with the feedback that it was given. */
    private static List<Diagnostic> merged(List<Diagnostic> fresh, ChangeState state) {
        return withOtherCodes(fresh, state.position().feedback());
    }

    private static List<Diagnostic> everyViolation(ChangeState state) {
        Map<String, Diagnostic> latest = new LinkedHashMap<>();
        state.history().caught().forEach(problem -> latest.put(problem.code(), problem));
        return withOtherCodes(state.position().feedback(), latest.values());
    }

    private static List<Diagnostic> withOtherCodes(List<Diagnostic> first, Collection<Diagnostic> others) {
        Set<String> codes = first.stream().map(Diagnostic::code).collect(Collectors.toSet());
        return Stream.concat(first.stream(), others.stream().filter(other -> !codes.contains(other.code())))
                .toList();
    }

    private static List<Diagnostic> advice(@Nullable String comment) {
        return comment == null
                ? List.of()
                : List.of(new Diagnostic(Diagnostic.Severity.INFO, "USER_COMMENT", comment, null, null));
    }

    private static Effect stop(ExitStatus status, List<Diagnostic> reasons, Diagnostic conclusion) {
        return new Effect.Stop(
                status, Stream.concat(reasons.stream(), Stream.of(conclusion)).toList());
    }

    private static Diagnostic ended(ChangeState state) {
        return Diagnostic.error(
                "CHANGE_ENDED",
                "The change " + state.change().id() + " is "
                        + Names.of(state.position().status()) + ".",
                "Start another with 'plumb run \"REQUEST\"'.");
    }

    private static ChangeState running(ChangeState state) {
        if (state.position().status() != Status.ACTIVE) {
            throw new IllegalStateException(
                    "No phase runs while a change is " + state.position().status());
        }
        return state;
    }

    private static ChangeState move(ChangeState state, Phase phase, Status status, List<Diagnostic> feedback) {
        return state.with(new Position(phase.name(), status, state.position().returns(), feedback));
    }

    private static Phase phase(ChangeState state) {
        return state.flow().named(state.position().phase());
    }
}
