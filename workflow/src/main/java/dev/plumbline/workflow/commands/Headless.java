package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.run.Background;
import dev.plumbline.workflow.run.Budget;
import dev.plumbline.workflow.run.Job;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The options of a command that runs agents. */
public record Headless(
        @Option("The agent to use instead of the config's") Config.Runner.@Nullable Kind runner,
        Budget.Limits limits,

        @Option("Go on in the background; see 'plumb watch' and 'plumb stop'")
        boolean detach) {

    /** Makes the ordered change and runs it; without an order, goes on with the change {@code id}. */
    public Reply run(Caller caller, Optional<Changes.Order> order, @Nullable String id) {
        var job = new Job(caller, Job.Runners.configured(runner), limits);
        return detach
                ? inBackground(order.map(job::create).orElseGet(() -> job.open(id)))
                : order.map(job::start).orElseGet(() -> job.resume(id));
    }

    /** Hands the change over to a process of its own, with the same runner and budget. */
    private Background.Started inBackground(Change opened) {
        opened.close();
        List<String> options = new ArrayList<>();
        BiConsumer<String, @Nullable Object> pass =
                (name, value) -> Optional.ofNullable(value).ifPresent(_ -> options.add(name + "=" + value));
        pass.accept("--runner", runner == null ? null : Names.of(runner));
        pass.accept("--max-runs", limits.maxRuns());
        pass.accept("--max-cost", limits.maxCost());
        pass.accept("--max-minutes", limits.maxMinutes());
        pass.accept("--jobs", limits.jobs());
        return new Background(opened.project(), opened.id()).start(options);
    }
}
