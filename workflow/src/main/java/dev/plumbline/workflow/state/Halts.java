package dev.plumbline.workflow.state;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Why a change does not go on by itself, and what a person can do about it. */
public final class Halts {
    private Halts() {}

    /** Empty while the change is active, waits at a gate or is delivered. */
    public static Optional<Effect.Stop> of(ChangeState state) {
        String id = state.change().id();
        List<Diagnostic> feedback = state.position().feedback();
        String resume = "Run 'plumb change resume " + id
                + " --comment \"...\"' with your advice, then 'plumb run --change " + id + "'.";
        return switch (state.position().status()) {
            case ACTIVE, WAITING_APPROVAL, DELIVERED -> Optional.empty();
            case WAITING_USER ->
                stop(
                        ExitStatus.WAITING_FOR_PERSON,
                        feedback,
                        Diagnostic.error("CHANGE_WAITING", "The change waits for your answer.", resume));
            case BLOCKED ->
                stop(
                        ExitStatus.FAILED,
                        feedback,
                        Diagnostic.error("CHANGE_BLOCKED", "The change cannot go on without you.", resume));
            case PARKED ->
                stop(
                        ExitStatus.FAILED,
                        everyViolation(state),
                        Diagnostic.error(
                                "CHANGE_PARKED",
                                "The " + state.position().phase()
                                        + " phase has used up its attempts. Nothing was delivered.",
                                resume));
            case ABANDONED -> stop(ExitStatus.FAILED, List.of(), ended(state));
        };
    }

    public static Diagnostic ended(ChangeState state) {
        return Diagnostic.error(
                "CHANGE_ENDED",
                "The change " + state.change().id() + " is "
                        + Names.of(state.position().status()) + ".",
                "Start another with 'plumb run \"REQUEST\"'.");
    }

    static List<Diagnostic> withOtherCodes(List<Diagnostic> first, Collection<Diagnostic> others) {
        Set<String> codes = first.stream().map(Diagnostic::code).collect(Collectors.toSet());
        return Stream.concat(first.stream(), others.stream().filter(other -> !codes.contains(other.code())))
                .toList();
    }

    private static List<Diagnostic> everyViolation(ChangeState state) {
        Map<String, Diagnostic> latest = new LinkedHashMap<>();
        state.history().caught().forEach(problem -> latest.put(problem.code(), problem));
        return withOtherCodes(state.position().feedback(), latest.values());
    }

    private static Optional<Effect.Stop> stop(ExitStatus status, List<Diagnostic> reasons, Diagnostic conclusion) {
        return Optional.of(new Effect.Stop(
                status, Stream.concat(reasons.stream(), Stream.of(conclusion)).toList()));
    }
}
