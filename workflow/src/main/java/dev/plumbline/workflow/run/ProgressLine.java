package dev.plumbline.workflow.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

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
    private final String job;
    private final String actor;
    private final boolean live;
    private final Optional<Double> costBefore;
    private final Deadline clock = Deadline.unlimited(new Cancellation());
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private volatile String activity = "";

    /** Only a line that is {@code alone} can be redrawn; {@code role} is null for Plumbline's own work. */
    ProgressLine(Change change, String job, @Nullable String role, boolean alone) {
        this.job = job;
        console = change.project().caller().console();
        actor = requireNonNullElse(role, "plumb");
        live = alone && console.interactive();
        costBefore = change.state().history().costUsd();
        if (live) {
            Thread.ofVirtual().start(() -> {
                do {
                    redraw();
                } while (!clock.within(REDRAW_INTERVAL).completes(closed));
            });
        } else if (role != null) {
            console.progress(columns("…", "", costBefore, "working"));
        }
    }

    String job() {
        return job;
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
            console.progress("    " + Names.shortened(line, LONGEST_PROBLEM));
        }
    }

    @Override
    public synchronized void close() {
        if (closed.complete(true) && live) {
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

        return "%s %-12s  %-11s %10s  %s%s"
                .formatted(
                        mark,
                        job,
                        actor,
                        time,
                        cost.map(usd -> Names.dollars(usd) + "  ").orElse(""),
                        note);
    }
}
