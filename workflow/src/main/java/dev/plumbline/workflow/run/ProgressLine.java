package dev.plumbline.workflow.run;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.workflow.state.Flow;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.store.Changes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One phase's progress: a line that a terminal redraws while it runs, then a line that stays. */
final class ProgressLine implements AutoCloseable {
    private static final Duration REDRAW_INTERVAL = Duration.ofMillis(200);
    private static final int MOST_PROBLEMS_SHOWN = 3;
    private static final int LONGEST_PROBLEM = 160;
    private static final String CLEAR = "\r\033[K";

    /** A line that wraps cannot be redrawn. */
    private static final String NO_WRAP = "\033[?7l";

    private static final String WRAP = "\033[?7h";

    private final Console console;
    private final Flow.Phase phase;
    private final Optional<Double> costBefore;
    private final Deadline clock = Deadline.unlimited(new Cancellation());
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private volatile String activity = "";

    ProgressLine(Console console, Flow.Phase phase, Optional<Double> costBefore) {
        this.console = console;
        this.phase = phase;
        this.costBefore = costBefore;
        if (console.interactive()) {
            Thread.ofVirtual().start(() -> {
                do {
                    redraw();
                } while (!clock.within(REDRAW_INTERVAL).completes(closed));
            });
        } else if (phase.step().isRole()) {
            console.progress(columns("…", "", costBefore, "working"));
        }
    }

    void activity(String note) {
        activity = Changes.headline(note);
    }

    void finish(Outcome outcome, Optional<Double> cost) {
        close();
        List<Diagnostic> problems = outcome.problems();
        String codes = problems.stream().map(Diagnostic::code).distinct().collect(joining(", "));
        console.progress(
                columns(problems.isEmpty() ? "✓" : "✗", Names.of(clock.elapsed()), cost, outcome.summary() + codes));
        for (Diagnostic problem : problems.stream().limit(MOST_PROBLEMS_SHOWN).toList()) {
            String line = (problem.target() == null ? "" : problem.target() + ": ")
                    + problem.message().lines().findFirst().orElse("");
            console.progress(
                    "    " + (line.length() <= LONGEST_PROBLEM ? line : line.substring(0, LONGEST_PROBLEM) + "…"));
        }
    }

    @Override
    public synchronized void close() {
        if (closed.complete(true) && console.interactive()) {
            console.err().print(CLEAR);
            console.err().flush();
        }
    }

    private synchronized void redraw() {
        if (!closed.isDone()) {
            console.err().print(CLEAR + NO_WRAP + columns("…", Names.of(clock.elapsed()), costBefore, activity) + WRAP);
            console.err().flush();
        }
    }

    private String columns(String mark, String time, Optional<Double> cost, String note) {
        String actor = phase.step().isRole() ? Names.of(phase.step()) : "plumb";
        return "%s %-9s  %-11s %10s  %s%s"
                .formatted(
                        mark,
                        phase.name(),
                        actor,
                        time,
                        cost.map(usd -> ChangeReport.dollars(usd) + "  ").orElse(""),
                        note);
    }
}
