package dev.plumbline.workflow.metrics;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.Table;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import dev.plumbline.workflow.store.Shelf;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "metrics",
        effect = Verb.Effect.READS,
        summary = "Show what changes took: time, runs, cost and people's attention",
        daemon = true)
public record ShowMetrics(
        @Option("Only this change") @Nullable String change) {
    private static final int LATEST_SHOWN = 20;

    public record Metrics(Summary summary, List<ChangeMetrics> changes) implements Reply {
        @Override
        public String text() {
            if (changes.isEmpty()) {
                return "No changes yet.";
            }
            Stream<List<String>> rows = changes.stream()
                    .skip(Math.max(0, changes.size() - LATEST_SHOWN))
                    .map(each -> List.of(
                            each.id(),
                            Names.of(each.status()),
                            figure(each.runs()),
                            figure(each.agentMinutes()),
                            figure(each.gateMinutes()),
                            cost(each.costUsd()),
                            figure(each.returns().values().stream().reduce(0L, Long::sum)),
                            figure(each.interventions()),
                            figure(each.rating())));
            List<String> head = List.of(
                    "change", "status", "runs", "agent min", "gate min", "cost", "returns", "interventions", "rating");
            return Table.of(Stream.concat(Stream.of(head), rows)) + "\n"
                    + Table.of(Stream.of(
                            List.of("changes", summary.changes() + ", " + summary.delivered() + " delivered"),
                            List.of(
                                    "autonomous",
                                    summary.autonomousShare() == null
                                            ? "-"
                                            : Math.round(100 * summary.autonomousShare()) + "%"),
                            List.of("median runs", figure(summary.medianRuns())),
                            List.of("median agent minutes", figure(summary.medianAgentMinutes())),
                            List.of("agent minutes by phase", byPhase(summary.agentMinutesByPhase())),
                            List.of("minutes at gates", figure(summary.gateMinutes())),
                            List.of("returns by phase", byPhase(summary.returns())),
                            List.of("interventions per change", figure(summary.interventionsPerChange())),
                            List.of(
                                    "cost",
                                    cost(summary.totalCostUsd())
                                            + (summary.runsWithoutCost() == 0
                                                    ? ""
                                                    : " (not known for " + Names.count(summary.runsWithoutCost(), "run")
                                                            + ")")),
                            List.of("mean rating", figure(summary.meanRating()))));
        }

        private static String byPhase(Map<String, ? extends Number> figures) {
            return figures.isEmpty()
                    ? "-"
                    : figures.entrySet().stream()
                            .map(each -> each.getKey() + " " + figure(each.getValue()))
                            .collect(joining(", "));
        }

        private static String figure(@Nullable Number number) {
            return number == null
                    ? "-"
                    : String.format(Locale.ROOT, "%.1f", number.doubleValue()).replaceFirst("\\.0$", "");
        }

        private static String cost(@Nullable Double usd) {
            return usd == null ? "-" : Names.dollars(usd);
        }
    }

    public Reply run(Caller caller) {
        Project project = Project.find(caller);
        List<Saved> all = change == null ? new Shelf(project).all() : List.of(new Changes(project).find(change));
        List<ChangeMetrics> changes =
                all.stream().map(saved -> ChangeMetrics.of(saved.state())).toList();
        return new Metrics(Summary.of(changes), changes);
    }
}
