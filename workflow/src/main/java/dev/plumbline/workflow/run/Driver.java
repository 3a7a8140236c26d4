package dev.plumbline.workflow.run;

import static java.util.Objects.requireNonNull;

import dev.plumbline.agents.AgentFailure;
import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.agents.Runner;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.workflow.roles.Dispatch;
import dev.plumbline.workflow.roles.Work;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Phase;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes a change as far as it goes without a person: performs each effect, and reports what happened. */
final class Driver {
    private final Change change;
    private final Agenda agenda;
    private final Runner runner;
    private final Budget budget;
    private final Retries retries;
    private final Caller caller;
    private final Map<String, CompletableFuture<Done>> running = new LinkedHashMap<>();
    private volatile Instant pausedUntil = Instant.EPOCH;

    /** A piece of work that has ended; {@code agent} is null if none ran. */
    private record Done(
            ProgressLine progress,
            Outcome outcome,
            @Nullable AgentOutcome agent) {}

    Driver(Change change, Runner runner, Budget.Limits limits) {
        this.change = change;
        this.runner = runner;
        agenda = new Agenda(change);
        budget = new Budget(limits, change.config().limits());
        retries = new Retries(change.config().limits());
        caller = change.project().caller();
    }

    /** The delivered change; any other end is thrown. */
    ChangeReport drive() {
        Effect effect = change.next();
        while (true) {
            switch (effect) {
                case Effect.Perform(var phase) ->
                    effect = phase.step() == Step.DELIVERY ? agenda.deliver(phase, false) : workOn(phase);
                case Effect.AskGate(var gate) -> effect = new GatePrompt(change, gate).ask();
                case Effect.Stop(var status, var reasons) ->
                    throw new PlumbException(status, reasons, ChangeReport.idle(change));
                case Effect.Finish() -> {
                    return new Handover(change).delivered();
                }
            }
        }
    }

    /** Starts all that is due, and saves each outcome as it comes. Once there is a reason to leave, what runs is still awaited. */
    private Effect workOn(Phase phase) {
        Effect leaving = null;
        try {
            while (true) {
                Optional<Diagnostic> spent = leaving == null ? start(agenda.due(phase)) : Optional.empty();
                if (running.isEmpty()) {
                    return leaving != null ? leaving : new Effect.Stop(ExitStatus.FAILED, List.of(spent.orElseThrow()));
                }
                Effect next = save(awaitOne());
                if (leaving == null && !next.equals(new Effect.Perform(phase))) {
                    leaving = next;
                }
            }
        } finally {
            if (!running.isEmpty()) {
                caller.cancellation().cancel();
                CompletableFuture.allOf(running.values().toArray(CompletableFuture[]::new))
                        .handle((_, _) -> true)
                        .join();
            }
        }
    }

    /** Present if the budget held an agent back. */
    private Optional<Diagnostic> start(List<Work> due) {
        Optional<Diagnostic> spent = Optional.empty();
        boolean alone = running.isEmpty() && due.size() == 1;
        for (Work work :
                due.stream().filter(each -> !running.containsKey(each.job())).toList()) {
            switch (work) {
                case Work.Check check ->
                    launch(work.job(), null, alone, progress -> new Done(progress, agenda.perform(check), null));
                case Work.Agent(var assignment) -> {
                    spent = budget.take();
                    var dispatch = new Dispatch(change, assignment);
                    double usd = budget.usdLeft();
                    if (spent.isEmpty()) {
                        launch(work.job(), assignment.role(), alone, progress -> runAgent(dispatch, usd, progress));
                    }
                }
            }
        }
        return spent;
    }

    private void launch(String job, @Nullable String role, boolean alone, Function<ProgressLine, Done> work) {
        running.put(
                job,
                CompletableFuture.supplyAsync(
                        () -> {
                            Deadline.unlimited(caller.cancellation())
                                    .pause(Duration.between(Instant.now(), pausedUntil));
                            try (var progress = new ProgressLine(change, job, role, alone)) {
                                return work.apply(progress);
                            }
                        },
                        task -> Thread.ofPlatform().daemon().name(job).start(task)));
    }

    private Done runAgent(Dispatch dispatch, double usd, ProgressLine progress) {
        Optional<Dispatch.Finished> beforeKill = dispatch.finished();
        Optional<Outcome> obstacle = beforeKill.isPresent()
                ? Optional.empty()
                : dispatch.assignment().prepare();
        if (obstacle.isPresent()) {
            return new Done(progress, obstacle.get(), null);
        }
        Dispatch.Finished finished = beforeKill.orElseGet(() -> dispatch.run(runner, usd, progress::activity));
        return new Done(progress, dispatch.settle(finished), finished.outcome());
    }

    /** Not cut short by cancellation: each piece of work ends its own programs first. */
    private Done awaitOne() {
        CompletableFuture.anyOf(running.values().toArray(CompletableFuture[]::new))
                .handle((_, _) -> true)
                .join();
        String job = running.entrySet().stream()
                .filter(each -> each.getValue().isDone())
                .findFirst()
                .orElseThrow()
                .getKey();
        return Deadline.after(Duration.ZERO).await(requireNonNull(running.remove(job)));
    }

    private Effect save(Done done) {
        Effect next = agenda.record(done.outcome(), done.progress());
        AgentOutcome agent = done.agent();
        if (agent == null) {
            return next;
        }
        budget.charge(agent);
        AgentFailure failure = agent.failure();
        Duration pause = retries.after(done.progress().job(), failure).orElse(null);
        if (failure == null || pause == null || pause.compareTo(budget.timeLeft()) > 0) {
            return next;
        }
        if (failure.kind() == AgentFailure.Kind.RATE_LIMIT) {
            budget.giveBack();
            pausedUntil = Instant.now().plus(pause);
            caller.console().progress("The agent is at its limit. Going on in " + Names.of(pause) + ".");
        }
        return change.next();
    }
}
