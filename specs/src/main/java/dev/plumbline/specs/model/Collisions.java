package dev.plumbline.specs.model;

import dev.plumbline.core.Diagnostic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds the changes that each merge today, but not one after the other. */
final class Collisions {
    private static final String CODE = "CHANGE_COLLISION";

    /** Keeps the work linear when a great many changes name one requirement. */
    private static final int MAX_RIVALS = 20;

    /** A delta that merges into {@code truth} with {@code edits}. */
    record Candidate(String change, Delta delta, Base base, Requirements truth, List<Edit> edits) {}

    private Collisions() {}

    /** The warnings by the change that would fail if it came second. */
    static Map<String, List<Diagnostic>> among(List<Candidate> candidates) {
        Map<List<String>, List<Integer>> byRequirement = new HashMap<>();
        Map<String, List<Diagnostic>> warnings = new HashMap<>();
        for (int i = 0; i < candidates.size(); i++) {
            Candidate one = candidates.get(i);
            List<Integer> rivals = new ArrayList<>();
            for (String key : one.delta().keys()) {
                List<Integer> earlier =
                        byRequirement.computeIfAbsent(List.of(one.delta().capability(), key), _ -> new ArrayList<>());
                rivals.addAll(earlier.subList(Math.max(0, earlier.size() - MAX_RIVALS), earlier.size()));
                earlier.add(i);
            }
            for (Candidate other :
                    rivals.stream().distinct().sorted().map(candidates::get).toList()) {
                for (List<Candidate> order : List.of(List.of(one, other), List.of(other, one))) {
                    dryRun(order.getFirst(), order.getLast())
                            .ifPresent(warning -> warnings.computeIfAbsent(
                                            order.getLast().change(), _ -> new ArrayList<>())
                                    .add(warning));
                }
            }
        }
        return warnings;
    }

    private static Optional<Diagnostic> dryRun(Candidate first, Candidate second) {
        Merge.Result result = Merge.of(first.truth().after(first.edits()), second.delta(), baseOf(second));
        String opening = "The change '" + second.change() + "' will not merge after '" + first.change() + "'. ";
        String fix = "Agree on one text, or update this delta once '" + first.change() + "' is archived.";
        return result.conflicts().stream()
                .map(conflict -> warning(
                                opening + conflict.subject() + " is changed by both."
                                        + conflict.texts(
                                                "'" + first.change() + "' has", "'" + second.change() + "' has"),
                                fix)
                        .at(second.delta().file(), conflict.line()))
                .findFirst()
                .or(() -> result.faults().stream()
                        .filter(fault -> fault.severity() == Diagnostic.Severity.ERROR)
                        .map(fault -> new Diagnostic(
                                Diagnostic.Severity.WARNING, CODE, opening + fault.message(), fault.target(), fix))
                        .findFirst());
    }

    /** Without a history, a delta that is active today is taken to start from today's truth. */
    private static Base baseOf(Candidate candidate) {
        Supplier<Requirements> today = candidate::truth;
        List<Base.Revision> revisions = new ArrayList<>(candidate.base().revisions());
        revisions.add(Base.Revision.of(candidate.delta(), today, today));
        return new Base(revisions, true);
    }

    private static Diagnostic warning(String message, String fix) {
        return Diagnostic.warning(CODE, message, fix);
    }
}
