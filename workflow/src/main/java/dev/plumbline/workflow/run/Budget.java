package dev.plumbline.workflow.run;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Records;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.plan.PlanEvent;
import dev.plumbline.workflow.store.Change;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one {@code plumb run} may spend. It is checked before each agent run, so work that is paid for is always finished. */
public final class Budget {

    /** The options of every command that runs agents. */
    public record Limits(
            @Option("Stop before starting more agent runs than this") @Nullable
            Integer maxRuns,

            @Option("Stop once this many dollars are spent") @Nullable
            Double maxCost,

            @Option("Start no agent after this many minutes") @Nullable
            Double maxMinutes,

            @Option("How many independent tasks of a plan run at once") @Nullable
            Integer jobs) {
        public static final Limits CONFIGURED = Records.defaults(Limits.class);

        public Limits {
            Config.Limits.checkJobs(jobs);
        }

        /** The number of jobs stays with the change, so that a host and later runs keep to it. */
        public void applyTo(Change change) {
            if (jobs != null
                    && !change.saved().hasEnded()
                    && !jobs.equals(change.state().execution().jobs())) {
                var _ = change.apply(
                        Names.count(jobs, "job"), List.of(Event.Executed.of(new PlanEvent.JobsChosen(jobs))));
            }
        }
    }

    private final int maxRuns;
    private final double maxUsd;
    private final Deadline time;
    private int runs;
    private double usd;

    Budget(Limits given, Config.Limits config) {
        maxRuns = requireNonNullElse(given.maxRuns(), config.maxRunsPerInvocation());
        maxUsd = requireNonNullElse(given.maxCost(), config.maxCostUsdPerInvocation());
        time = Deadline.after(
                Deadline.minutes(requireNonNullElse(given.maxMinutes(), config.maxMinutesPerInvocation())));
    }

    /** Counts one more agent run, or says why there can be none. */
    Optional<Diagnostic> take() {
        if (runs >= maxRuns) {
            return spent(Names.count(maxRuns, "agent run"), "--max-runs", "maxRunsPerInvocation");
        }
        if (usd >= maxUsd) {
            return spent(Names.dollars(maxUsd), "--max-cost", "maxCostUsdPerInvocation");
        }
        if (time.isExpired()) {
            return spent("time", "--max-minutes", "maxMinutesPerInvocation");
        }
        runs++;
        return Optional.empty();
    }

    /** For a run that did not start, or that a rate limit ended. */
    void giveBack() {
        runs--;
    }

    void charge(AgentOutcome outcome) {
        usd += requireNonNullElse(outcome.receipt().usage().costUsd(), 0.0);
    }

    double usdLeft() {
        return maxUsd - usd;
    }

    Duration timeLeft() {
        return time.remaining();
    }

    private static Optional<Diagnostic> spent(String what, String option, String key) {
        return Optional.of(Diagnostic.error(
                "BUDGET_REACHED",
                "This run has used its budget of " + what + ". Nothing is lost.",
                "Run again to go on with a new budget, or raise " + option + " or limits." + key + "."));
    }
}
