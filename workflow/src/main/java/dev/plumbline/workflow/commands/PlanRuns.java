package dev.plumbline.workflow.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.plan.PlanFile;
import dev.plumbline.specs.plan.PlanTask;
import dev.plumbline.workflow.run.HostDriver;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import dev.plumbline.workflow.store.Shelf;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts or continues each plan that a command line names, all at once. */
record PlanRuns(Caller caller, PlanCommands.RunPlans given) {

    record Ended(List<Reply> plans) implements Reply {
        @Override
        public String text() {
            return plans.stream().map(plan -> plan.text().strip()).collect(joining("\n"));
        }
    }

    /** {@code running} is the id of the plan's unfinished change, if it has one. */
    private record Target(Changes.Order order, @Nullable String running) {}

    Reply run() {
        Project project = Project.find(caller);
        Set<String> ids = new HashSet<>();
        // Every file is read first, so that a bad one starts nothing.
        List<Target> targets = given.files().stream()
                .map(file -> nameOf(project, file))
                .distinct()
                .map(plan -> target(project, plan, ids))
                .toList();
        List<CompletableFuture<Reply>> runs = targets.stream()
                .map(target -> CompletableFuture.supplyAsync(
                        () -> run(
                                target,
                                targets.size() == 1
                                        ? caller
                                        : labelled(requireNonNull(target.order().id()))),
                        task -> Thread.ofPlatform().start(task)))
                .toList();
        List<Reply> replies = new ArrayList<>();
        List<PlumbException> stops = new ArrayList<>();
        CompletableFuture.allOf(runs.toArray(CompletableFuture[]::new))
                .handle((_, _) -> true)
                .join();
        for (CompletableFuture<Reply> run : runs) {
            try {
                replies.add(Deadline.after(Duration.ZERO).await(run));
            } catch (PlumbException e) {
                Optional.ofNullable(e.partial()).ifPresent(replies::add);
                stops.add(e);
            }
        }
        if (stops.isEmpty()) {
            return new Ended(replies);
        }
        throw new PlumbException(
                stops.stream()
                        .map(PlumbException::status)
                        .min(Comparator.naturalOrder())
                        .orElseThrow(),
                stops.stream().flatMap(stop -> stop.diagnostics().stream()).toList(),
                new Ended(replies));
    }

    private Reply run(Target target, Caller its) {
        Headless headless = given.headless();
        if (given.host()) {
            var changes = new Changes(Project.find(its));
            try (Change change =
                    target.running() == null ? changes.create(target.order()) : changes.open(target.running())) {
                headless.limits().applyTo(change);
                return new HostDriver(change).advance();
            }
        }
        return headless.run(
                its, target.running() == null ? Optional.of(target.order()) : Optional.empty(), target.running());
    }

    private String nameOf(Project project, String file) {
        Path path = caller.directory().resolve(file).normalize();
        var _ = TextFiles.read(path);
        return path.startsWith(project.root()) ? Folders.relative(project.root(), path) : path.toString();
    }

    private Target target(Project project, String name, Set<String> taken) {
        PlanFile plan = PlanFile.parse(TextFiles.read(project.root().resolve(name)), name);
        String running = new Shelf(project)
                .onBranches().stream()
                        .filter(saved -> !saved.hasEnded()
                                && (given.change() == null || saved.id().equals(given.change())))
                        .filter(saved -> name.equals(saved.planName())
                                || name.equals(new Changes(project)
                                        .worktreeOf(saved.id())
                                        .resolve(saved.planName())
                                        .toString()))
                        .map(Saved::id)
                        .findFirst()
                        .orElse(null);
        if (running == null && plan.tasks().stream().allMatch(PlanTask::done)) {
            throw new PlumbException(
                    Diagnostic.error("PLAN_DONE", "Every task is ticked.", "Untick the tasks that should run.")
                            .at(name));
        }
        // A tasks.md is known by its folder, and a plan by what follows its date.
        String stem = name.replaceFirst("(?i)/tasks\\.md$", "-tasks")
                .replaceFirst("\\.\\w+$", "")
                .replaceFirst(".*/", "")
                .replaceFirst("^\\d{4}-\\d\\d-\\d\\d-", "");
        String id = Stream.of(running, given.change())
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> new Changes(project).idFor(stem, ConfigFile.parse(project.configText()), taken));
        taken.add(id);
        String title = plan.title().isBlank() ? stem : plan.title();
        return new Target(new Changes.Order(id, title, "Execute the plan " + name + ".", null, null, name), running);
    }

    /** Its progress lines start with the plan's id. */
    private Caller labelled(String id) {
        Console console = caller.console();
        var prefixed = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8) {
            @Override
            public void println(@Nullable String line) {
                console.progress(id + "  " + line);
            }
        };
        return new Caller(
                caller.directory(),
                caller.environment(),
                new Console(console.in(), console.out(), prefixed, false),
                caller.cancellation());
    }
}
