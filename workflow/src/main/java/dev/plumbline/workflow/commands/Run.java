package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.run.Job;
import dev.plumbline.workflow.state.Size;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "run",
        summary = "Take a request to a verified branch",
        details = {
            "With a REQUEST, starts a change; without one, goes on with a change that is under way. Agents plan, write "
                    + "tests, implement and review in a worktree of their own. Your checkout is never touched.",
            "Exits 0 once delivered, 3 at a gate or a question, and 1 if the change cannot go on."
        })
public record Run(
        @Arg("What should change, in your own words") @Nullable
        String request,

        @Option("The change to go on with, or the id for a new one") @Nullable
        String change,

        @Option(Run.SIZE_HELP) @Nullable Size size,
        @Option("The agent to use instead of the config's") Config.Runner.@Nullable Kind runner) {

    static final String SIZE_HELP = "The flow of a new change, instead of the planner's choice";

    public Run {
        if (size != null && request == null) {
            throw new IllegalArgumentException("--size goes with a REQUEST.");
        }
    }

    public Reply run(Caller caller) {
        Job.Runners runners = Job.Runners.configured(runner);
        return request == null
                ? Job.resume(caller, change, runners)
                : Job.start(caller, change, request, size, runners);
    }
}
