package dev.plumbline.workflow.state;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What one size of change needs, and its phases in order.
 *
 * @param design whether the plan needs a design.md
 * @param reproduction whether a test must fail at the base even where no scenario changes
 */
public record Flow(Deltas deltas, boolean design, boolean reproduction, List<Phase> phases) {
    /** For a plan that runs alone. It is not a size, so no project overrides it. */
    static final Flow OF_PLAN = new Flow(
            Deltas.NONE,
            false,
            false,
            List.of(
                    new Phase("baseline", Step.BASELINE, null, null, null, Phase.When.ALWAYS),
                    new Phase("tasks", Step.TASKS, null, null, null, Phase.When.ALWAYS),
                    new Phase("deliver", Step.DELIVERY, null, null, null, Phase.When.ALWAYS)));

    private static final List<Step> ESSENTIAL =
            List.of(Step.BASELINE, Step.PLANNER, Step.IMPLEMENTER, Step.GREEN, Step.REVIEWER, Step.DELIVERY);

    public enum Deltas {
        NONE,
        OPTIONAL,
        REQUIRED
    }

    /** Why a change could not take this flow. A project may add to the checks, but cannot do without them. */
    public Optional<String> fault() {
        List<Step> steps = phases.stream()
                .map(Phase::step)
                .filter(step -> step != Step.CRITIC)
                .toList();
        List<Step> needed = new ArrayList<>(ESSENTIAL);
        if (deltas != Deltas.NONE || reproduction || steps.contains(Step.TESTER) || steps.contains(Step.RED)) {
            needed.addAll(List.of(Step.TESTER, Step.RED));
        }
        if (phases.stream().anyMatch(phase -> phase.when() == Phase.When.SENT_BACK)) {
            needed.add(Step.TASKS);
        }
        needed.removeAll(steps);
        if (!needed.isEmpty()) {
            return Optional.of("It needs a phase for each of these steps: " + listed(needed) + ".");
        }
        List<Step> ordered = steps.stream().distinct().sorted().toList();
        if (!steps.equals(ordered)
                || phases.getFirst().step() != Step.BASELINE
                || phases.getLast().step() != Step.DELIVERY) {
            return Optional.of(
                    "Its steps come once each, in this order, with critics in between: " + listed(ordered) + ".");
        }
        if (phases.stream().map(Phase::name).distinct().count() < phases.size()) {
            return Optional.of("Two phases have the same name.");
        }
        // The planner may pick another flow, which then goes on from the phase of the same name.
        return phaseOf(Step.PLANNER).name().equals("plan")
                        && phases.getFirst().name().equals("baseline")
                ? Optional.empty()
                : Optional.of("The first phase must be named 'baseline', and the planner's 'plan'.");
    }

    public Optional<Phase> named(String name) {
        return phases.stream().filter(phase -> phase.name().equals(name)).findFirst();
    }

    /** Without a red phase, verify sees all that there is; without a tester, the planner must pick another size. */
    public Phase phaseOf(Step step) {
        return phases.stream()
                .filter(phase -> phase.step() == step)
                .findFirst()
                .orElseGet(() -> phaseOf(
                        switch (step) {
                            case RED -> Step.GREEN;
                            case PLANNER -> Step.TASKS;
                            default -> Step.PLANNER;
                        }));
    }

    /** The first phase before the plan that a change has missed by starting in {@code earlier}. */
    public Optional<Phase> missedIn(Flow earlier) {
        return phases.stream()
                .takeWhile(phase -> phase.step() != Step.PLANNER)
                .filter(phase -> earlier.named(phase.name()).isEmpty())
                .findFirst();
    }

    public boolean isBefore(Phase one, Phase other) {
        return phases.indexOf(one) < phases.indexOf(other);
    }

    /** The latest phase, up to this one, whose role can act on a comment or a finding. */
    public Phase authorUpTo(Phase phase) {
        return latestUpTo(phase, Step::writes);
    }

    Phase plannerUpTo(Phase phase) {
        return latestUpTo(phase, step -> step == Step.PROPOSER || step == Step.PLANNER);
    }

    Optional<Phase> after(Phase phase) {
        return phases.stream().skip(phases.indexOf(phase) + 1L).findFirst();
    }

    private Phase latestUpTo(Phase phase, Predicate<Step> wanted) {
        return phases.subList(0, phases.indexOf(phase) + 1).reversed().stream()
                .filter(earlier -> wanted.test(earlier.step()))
                .findFirst()
                .orElse(phase);
    }

    private static String listed(List<Step> steps) {
        return steps.stream().map(Names::of).collect(joining(", "));
    }
}
