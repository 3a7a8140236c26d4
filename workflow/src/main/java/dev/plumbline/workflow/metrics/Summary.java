package dev.plumbline.workflow.metrics;

import dev.plumbline.workflow.state.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures of many changes. Shares and medians are of those that have ended, and null where none has. */
public record Summary(
        int changes,
        int delivered,
        @Nullable Double autonomousShare,
        @Nullable Double medianAgentMinutes,
        @Nullable Double medianRuns,
        @Nullable Double interventionsPerChange,
        @Nullable Double meanRating,
        @Nullable Double totalCostUsd,
        int runsWithoutCost,
        double gateMinutes,
        Map<String, Double> agentMinutesByPhase,
        Map<String, Long> returns) {

    static Summary of(List<ChangeMetrics> all) {
        List<ChangeMetrics> ended =
                all.stream().filter(change -> change.status().hasEnded()).toList();
        Map<String, Double> minutes = new LinkedHashMap<>();
        Map<String, Long> returns = new LinkedHashMap<>();
        for (ChangeMetrics change : all) {
            change.agentMinutesByPhase().forEach((phase, spent) -> minutes.merge(phase, spent, Double::sum));
            change.returns().forEach((phase, count) -> returns.merge(phase, count, Long::sum));
        }
        return new Summary(
                all.size(),
                (int) all.stream()
                        .filter(change -> change.status() == Status.DELIVERED)
                        .count(),
                mean(ended.stream()
                        .map(change -> change.status() == Status.DELIVERED && change.interventions() == 0 ? 1 : 0)),
                median(ended.stream().map(ChangeMetrics::agentMinutes)),
                median(ended.stream().map(ChangeMetrics::runs)),
                mean(ended.stream().map(ChangeMetrics::interventions)),
                mean(all.stream().flatMap(change -> Stream.ofNullable(change.rating()))),
                all.stream()
                        .flatMap(change -> Stream.ofNullable(change.costUsd()))
                        .reduce(Double::sum)
                        .orElse(null),
                all.stream().mapToInt(ChangeMetrics::runsWithoutCost).sum(),
                all.stream().mapToDouble(ChangeMetrics::gateMinutes).sum(),
                minutes,
                returns);
    }

    private static @Nullable Double mean(Stream<? extends Number> values) {
        return values.mapToDouble(Number::doubleValue).average().stream()
                .boxed()
                .findFirst()
                .orElse(null);
    }

    private static @Nullable Double median(Stream<? extends Number> values) {
        double[] sorted = values.mapToDouble(Number::doubleValue).sorted().toArray();
        return sorted.length == 0 ? null : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
