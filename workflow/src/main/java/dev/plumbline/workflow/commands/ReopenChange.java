package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.run.People;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "change reopen",
        summary = "Take a delivered change back to its plan",
        details =
                "Restores the specs from the base branch and takes the folder out of the archive. The planner gets the pull request's "
                        + "review comments. Go on afterwards with 'plumb run'.")
public record ReopenChange(
        @Arg("The change") String id,
        @Option("What should be different") @Nullable String comment) {

    public Reply run(Caller caller) {
        return People.act(caller, id, people -> people.reopen(comment));
    }
}
