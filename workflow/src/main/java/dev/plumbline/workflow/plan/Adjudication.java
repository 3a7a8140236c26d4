package dev.plumbline.workflow.plan;

import dev.plumbline.core.Names;
import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.plan.Finding;
import dev.plumbline.workflow.state.plan.PlanEvent;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rules on the findings that outlived the last round. */
record Adjudication(TaskContext context) implements Judging {

    private record Result(List<Ruling> rulings) {}

    private record Ruling(String finding, Kind ruling, String reason) {
        enum Kind {
            DEFERRED,
            REJECTED,
            BLOCKING
        }

        PlanEvent.Adjudicated.Verdict verdict() {
            return new PlanEvent.Adjudicated.Verdict(
                    ruling == Kind.BLOCKING ? Finding.State.OPEN : Finding.State.valueOf(ruling.name()), reason);
        }
    }

    @Override
    public String job() {
        return context.job("adjudicate");
    }

    @Override
    public String role() {
        return "adjudicator";
    }

    @Override
    public Config.Tier tier() {
        return context.tierOf(role(), Config.Tier.COMPLEX);
    }

    @Override
    public Brief brief(Path folder) {
        return brief("adjudicator", folder);
    }

    /** A finding that it says nothing about stays open. */
    @Override
    public Outcome judge(Answer answer) {
        return context.judgeReader(answer, Result.class, result -> {
            Map<String, PlanEvent.Adjudicated.Verdict> verdicts = new HashMap<>();
            context.execution()
                    .openFindings(context.task().id())
                    .forEach(finding -> result.rulings().stream()
                            .filter(ruling -> ruling.finding().strip().equalsIgnoreCase(finding.marker()))
                            .forEach(ruling -> verdicts.put(finding.marker(), ruling.verdict())));
            return Outcome.executed(
                    "ruled on " + Names.count(verdicts.size(), "finding"),
                    new PlanEvent.Adjudicated(context.task().id(), verdicts));
        });
    }
}
