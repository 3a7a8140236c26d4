package dev.plumbline.workflow.state;

import dev.plumbline.core.Diagnostic;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What has happened to a change. It only grows.
 *
 * @param caught every check that sent work back, by its first line
 */
public record History(List<AgentRun> runs, List<GateDecision> gates, List<Diagnostic> caught) {
    public record AgentRun(
            Step role,
            String runner,
            String started,
            long millis,
            @Nullable Double costUsd) {}

    /** A person's decision; {@code terminal} is false where a script or a host agent passed the decision on */
    public record GateDecision(
            Gate gate,
            boolean approved,
            String by,
            boolean terminal,
            String at,
            @Nullable String comment) {}

    /** Empty if no runner told its cost. */
    public Optional<Double> costUsd() {
        return runs.stream().flatMap(run -> Stream.ofNullable(run.costUsd())).reduce(Double::sum);
    }

    History plus(AgentRun run) {
        return new History(append(runs, List.of(run)), gates, caught);
    }

    History plus(GateDecision decision) {
        return new History(runs, append(gates, List.of(decision)), caught);
    }

    History plus(List<Diagnostic> problems) {
        var headlines = problems.stream()
                .map(problem -> problem.withMessage(
                        problem.message().lines().findFirst().orElse("")))
                .toList();
        return new History(runs, gates, append(caught, headlines));
    }

    private static <T> List<T> append(List<T> earlier, List<T> later) {
        return Stream.concat(earlier.stream(), later.stream()).toList();
    }
}
