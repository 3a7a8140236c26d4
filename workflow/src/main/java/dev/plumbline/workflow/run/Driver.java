package dev.plumbline.workflow.run;

import dev.plumbline.agents.Runner;
import dev.plumbline.browser.BrowserInstall;
import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.workflow.delivery.Drift;
import dev.plumbline.workflow.delivery.LocalDelivery;
import dev.plumbline.workflow.proof.Baseline;
import dev.plumbline.workflow.proof.GreenCheck;
import dev.plumbline.workflow.proof.RedCheck;
import dev.plumbline.workflow.roles.RoleRun;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Flow;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Project;
import java.util.Optional;
import java.util.function.Supplier;

/** Takes a change as far as it goes without a person: performs each effect, and reports what happened. */
public final class Driver {
    private final Change change;
    private final Runner runner;
    private final Console console;

    public Driver(Change change, Runner runner) {
        this.change = change;
        this.runner = runner;
        console = change.project().caller().console();
    }

    /** Fails on whatever would stop a run halfway, before a branch is made or an agent is paid. */
    public static void checkReady(Project project, Config config, Runner runner) {
        if (config.testing().command() == null || config.testing().reports().isEmpty()) {
            throw new PlumbException(Diagnostic.error(
                            "TESTING_NOT_CONFIGURED",
                            "Plumbline runs the tests itself, and needs testing.command and testing.reports.",
                            "Set a command that writes a JUnit XML report, and the report's path; 'plumb init --force' detects common ones.")
                    .at(ConfigFile.PATH));
        }
        runner.checkReady();
        if (config.app().start() != null) {
            BrowserInstall.ensure(project.caller(), config.browser(), false);
        }
    }

    /** The delivered change; any other end is thrown, with the report attached. */
    public ChangeReport drive() {
        Effect effect = change.machine().next(change.state());
        while (true) {
            switch (effect) {
                case Effect.Perform(var phase) -> effect = perform(phase);
                case Effect.AskGate(var gate) -> effect = new GatePrompt(change, gate).ask();
                case Effect.Stop(var status, var reasons) ->
                    throw new PlumbException(status, reasons, ChangeReport.of(change));
                case Effect.Finish() -> {
                    return ChangeReport.of(change);
                }
            }
        }
    }

    private Effect perform(Flow.Phase phase) {
        try (var progress =
                new ProgressLine(console, phase, change.state().history().costUsd())) {
            Optional<Outcome> found = outcomeOf(phase.step(), progress);
            if (found.isEmpty()) {
                progress.finish(
                        Outcome.passed("one commit on " + Branch.nameOf(change.id())),
                        change.state().history().costUsd());
                return new Effect.Finish();
            }
            Outcome outcome = found.get().masked(change.redactor());
            String verdict = outcome.problems().isEmpty()
                    ? "passed"
                    : outcome.problems().getFirst().code();
            Effect next = change.apply(change.id() + ": " + phase.name() + " " + verdict, outcome.events());
            progress.finish(outcome, change.state().history().costUsd());
            return next;
        } finally {
            change.cleanCheckout().endPrograms();
        }
    }

    /** Empty once delivered: that step saves the change itself. */
    private Optional<Outcome> outcomeOf(Step step, ProgressLine progress) {
        Supplier<Outcome> role = () -> new RoleRun(change, step, runner, progress::activity).perform();
        return switch (step) {
            case BASELINE -> Optional.of(new Baseline(change).perform());
            case PLANNER, TESTER, IMPLEMENTER -> Optional.of(role.get());
            case RED -> Optional.of(new RedCheck(change).perform());
            case GREEN -> Optional.of(new GreenCheck(change).perform());
            case REVIEWER -> Optional.of(Drift.check(change, step).orElseGet(role));
            case DELIVERY -> Drift.check(change, step).or(new LocalDelivery(change)::perform);
        };
    }
}
