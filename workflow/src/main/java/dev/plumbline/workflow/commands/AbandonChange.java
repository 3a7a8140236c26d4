package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.run.People;

@Verb(
        name = "change abandon",
        summary = "Give a change up and remove its worktree",
        details = "Its work stays on its branch until you delete that.")
public record AbandonChange(@Arg("The change") String id) {
    public Reply run(Caller caller) {
        return People.act(caller, id, People::abandon);
    }
}
