package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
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

        Start start,
        Headless headless) {

    public Run {
        if (request == null && start.file() == null && (start.size() != null || start.autonomy() != null)) {
            throw new IllegalArgumentException("--size and --autonomy go with a REQUEST.");
        }
    }

    public Reply run(Caller caller) {
        return headless.run(caller, start.order(caller, change, null, request), change);
    }
}
