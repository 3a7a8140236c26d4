package dev.plumbline.workflow.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.agents.Runner;
import dev.plumbline.browser.BrowserInstall;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.workflow.delivery.Remote;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Pinned;
import dev.plumbline.workflow.store.Presence;
import dev.plumbline.workflow.store.Project;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The main job, from a request or an existing change to wherever it can go. */
public record Job(Caller caller, Runners runners, Budget.Limits limits) {
    private static final int MOST_FILES_NAMED = 5;

    /** Picks the runner once the config and the top of the user's checkout are known. */
    public interface Runners {
        Runner pick(Config.Runner config, Caller checkout);

        /** The config's own, unless {@code kind} names another. */
        static Runners configured(Config.Runner.@Nullable Kind kind) {
            return (config, checkout) -> Runner.of(requireNonNullElse(kind, config.kind()), config, checkout);
        }
    }

    public ChangeReport start(Changes.Order order) {
        return drive(job -> job.create(order));
    }

    public ChangeReport resume(@Nullable String id) {
        return drive(job -> job.open(id));
    }

    /** Makes the change, unless something would stop its run halfway. */
    public Change create(Changes.Order order) {
        Project project = Project.find(caller);
        var _ = project.head();
        checkReady(project, ConfigFile.parse(project.configText()));
        // A missing token, or a name that a teammate has taken, is better found now than after the work.
        Remote.of(project).ifPresent(remote -> {
            var _ = remote.forge().find(Branch.nameOf(requireNonNullElse(order.id(), "any")));
            remote.fetchAll(Branch.nameOf(""));
        });
        Change change = new Changes(project).create(order);
        caller.console().progress("Change " + change.id() + ", on the branch " + Branch.nameOf(change.id()) + ".");
        change.pinned()
                .definitions()
                .unused()
                .forEach(warning -> caller.console().progress(warning.text()));
        return change;
    }

    /** Opens the change, unless something would stop its run halfway. */
    public Change open(@Nullable String id) {
        Change change = new Sync(Project.find(caller)).open(id);
        try {
            if (!change.saved().hasEnded()) {
                noteNewerConfig(change);
                checkReady(change.project(), change.config());
            }
            return change;
        } catch (RuntimeException e) {
            change.close();
            throw e;
        }
    }

    /** What Plumbline's own checks need, whoever runs the agents. */
    static void checkProject(Project project, Config config) {
        if (config.testing().command() == null || config.testing().reports().isEmpty()) {
            throw new PlumbException(Diagnostic.error(
                            "TESTING_NOT_CONFIGURED",
                            "Plumbline runs the tests itself, and needs testing.command and testing.reports.",
                            "Set a command that writes a JUnit XML report, and the report's path; 'plumb init --force' detects common ones.")
                    .at(ConfigFile.PATH));
        }
        if (config.app().start() != null) {
            BrowserInstall.ensure(project.caller(), config.browser(), false);
        }
    }

    private void checkReady(Project project, Config config) {
        checkProject(project, config);
        runners.pick(config.runner(), project.caller()).checkReady();
    }

    /** With a cancellation of its own, since 'plumb stop' ends this change's run and nothing else of the caller's. */
    private ChangeReport drive(Function<Job, Change> opening) {
        var stop = new Cancellation();
        try (var _ = caller.cancellation().onCancel(stop::cancel);
                Change change = opening.apply(new Job(caller.with(stop), runners, limits))) {
            var presence = new Presence(change.logs());
            try (var _ = presence.enter(stop)) {
                try {
                    noteUncommitted(change);
                    limits.applyTo(change);
                    return new Driver(
                                    change,
                                    runners.pick(
                                            change.config().runner(),
                                            change.project().caller()),
                                    limits)
                            .drive();
                } catch (PlumbException e) {
                    PlumbException ending = new Handover(change).stopped(e);
                    presence.noteEnding(change.checkpoint(), ending.diagnostics());
                    throw ending;
                }
            }
        }
    }

    private void noteUncommitted(Change change) {
        List<String> left = change.project().uncommitted().stream()
                .filter(path -> !path.equals(change.state().change().plan()))
                .toList();
        if (!left.isEmpty()) {
            caller.console()
                    .progress("Your uncommitted edits stay behind and are not part of this change: "
                            + left.stream().limit(MOST_FILES_NAMED).collect(joining(", "))
                            + (left.size() > MOST_FILES_NAMED ? " and more." : "."));
        }
    }

    private void noteNewerConfig(Change change) {
        if (Files.exists(change.project().root().resolve(ConfigFile.PATH))
                && !Pinned.in(change.project()).equals(change.pinned())) {
            caller.console()
                    .progress(
                            "This change keeps the config that it started with. To use your edited one, run 'plumb change resume "
                                    + change.id() + "'.");
        }
    }
}
