package dev.plumbline.workflow.metrics;

import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.History;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.state.Status;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change's figures, worked out from its record.
 *
 * @param costUsd null if no run told its cost
 * @param interventions gate rejections, resumes, questions and rejected answers; a change with none was autonomous
 */
public record ChangeMetrics(
        String id,
        Status status,
        Size size,
        int runs,
        double agentMinutes,
        Map<String, Double> agentMinutesByPhase,
        double gateMinutes,
        @Nullable Double costUsd,
        int runsWithoutCost,
        Map<String, Long> returns,
        Map<String, Long> rejections,
        long interventions,
        @Nullable Integer rating) {

    static ChangeMetrics of(ChangeState state) {
        History history = state.history();
        Map<String, Double> byPhase = new LinkedHashMap<>();
        history.runs()
                .forEach(run -> byPhase.merge(
                        run.phase().isEmpty() ? run.role() : run.phase(), run.millis() / 60_000.0, Double::sum));
        Stream<Duration> decided = history.gates().stream()
                .flatMap(gate -> Stream.ofNullable(gate.asked())
                        .map(asked -> Duration.between(Instant.parse(asked), Instant.parse(gate.at()))));
        Stream<Duration> waiting = Stream.ofNullable(state.position().since())
                .map(since -> Duration.between(Instant.parse(since), Instant.now()));
        long interventions =
                history.gates().stream().filter(gate -> !gate.approved()).count()
                        + history.setbacks().stream()
                                .filter(setback -> setback.kind() != History.Setback.Kind.RETURN
                                        && setback.kind() != History.Setback.Kind.BLOCKED)
                                .count();
        return new ChangeMetrics(
                state.change().id(),
                state.position().status(),
                state.size(),
                history.attempts(),
                byPhase.values().stream().reduce(0.0, Double::sum),
                byPhase,
                Stream.concat(decided, waiting).mapToLong(Duration::toSeconds).sum() / 60.0,
                history.costUsd().orElse(null),
                (int) history.runs().stream()
                        .filter(run -> run.costUsd() == null && run.failure() == null)
                        .count(),
                byPhase(history, History.Setback.Kind.RETURN),
                byPhase(history, History.Setback.Kind.REJECTED_ANSWER),
                interventions,
                history.rating() == null ? null : history.rating().score());
    }

    private static Map<String, Long> byPhase(History history, History.Setback.Kind kind) {
        return history.setbacks().stream()
                .filter(setback -> setback.kind() == kind)
                .collect(Collectors.groupingBy(History.Setback::phase, LinkedHashMap::new, Collectors.counting()));
    }
}
