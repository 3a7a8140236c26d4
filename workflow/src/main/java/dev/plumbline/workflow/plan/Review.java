package dev.plumbline.workflow.plan;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Default;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.plan.Finding;
import dev.plumbline.workflow.state.plan.PlanEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The review of one task or of the whole branch, and after a fix the review of that fix alone. */
record Review(TaskContext context) implements Judging {

    private record Result(
            @Default("true") boolean compliant,
            @Default("approved") Quality quality,
            List<Found> findings,
            List<String> addressed) {
        enum Quality {
            APPROVED,
            NEEDS_FIXES
        }
    }

    private record Found(
            @Default("important") Severity severity,
            @Nullable String file,
            String text,
            @JsonProperty("plan_mandated") boolean planMandated) {
        enum Severity {
            CRITICAL,
            IMPORTANT,
            MINOR
        }

        /** A defect that the plan dictates will be copied by later tasks, so it is never minor. */
        Finding.Found weighed() {
            Finding.Severity weight = severity == Severity.MINOR && planMandated
                    ? Finding.Severity.IMPORTANT
                    : Finding.Severity.valueOf(severity.name());
            return new Finding.Found(weight, (file == null ? "" : file + ": ") + text, planMandated);
        }
    }

    @Override
    public String job() {
        return context.job("review");
    }

    @Override
    public Config.Tier tier() {
        return context.tierOf(role(), context.task().isFinal() ? Config.Tier.COMPLEX : Config.Tier.MEDIUM);
    }

    @Override
    public Brief brief(Path folder) {
        return brief("task-reviewer", folder);
    }

    @Override
    public Outcome judge(Answer answer) {
        return context.judgeReader(answer, Result.class, this::verdict);
    }

    private Outcome verdict(Result result) {
        List<Finding.Found> found =
                result.findings().stream().map(Found::weighed).toList();
        Set<String> addressed = result.addressed().stream()
                .map(marker -> marker.strip().toUpperCase(Locale.ROOT))
                .collect(Collectors.toSet());
        List<Finding> open = context.execution().openFindings(context.task().id());
        Set<String> fixed = open.stream()
                .map(Finding::marker)
                .filter(marker -> addressed.contains(marker.toUpperCase(Locale.ROOT)))
                .collect(Collectors.toSet());
        List<Diagnostic> serious = Stream.concat(
                        open.stream()
                                .filter(each ->
                                        !fixed.contains(each.marker()) && each.severity() != Finding.Severity.MINOR)
                                .map(Finding::text),
                        found.stream()
                                .filter(each -> each.severity() != Finding.Severity.MINOR)
                                .map(Finding.Found::text))
                .map(text -> Diagnostic.error("REVIEW_BLOCKING", text, "Correct what was found."))
                .toList();
        if (serious.isEmpty() && (!result.compliant() || result.quality() == Result.Quality.NEEDS_FIXES)) {
            return context.refused(List.of(Diagnostic.error(
                    "BAD_RESULT",
                    "The review refuses the work, but names no critical or important finding.",
                    "Say what is wrong, and where.")));
        }
        return new Outcome(
                serious.isEmpty() ? "clean" + (found.isEmpty() ? "" : ", " + found.size() + " minor") : "",
                List.of(new Event.Executed(new PlanEvent.Reviewed(context.task().id(), fixed, found), serious)));
    }
}
