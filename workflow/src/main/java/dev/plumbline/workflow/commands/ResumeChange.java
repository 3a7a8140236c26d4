package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.run.People;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "change resume",
        summary = "Let a stuck change run again, or take a delivered one's review comments to the implementer",
        details =
                "Renews its return budget, takes in your edits in its worktree and pins your current config. Go on afterwards with 'plumb run'.")
public record ResumeChange(
        @Arg("The change, if several are under way") @Nullable
        String id,

        @Option("Your answer or advice for the next role") @Nullable
        String comment,

        @Option(Approve.ANSWER_HELP) List<String> answer,

        @Option("How often work may now go back to each phase") @Nullable
        Integer returns) {

    public Reply run(Caller caller) {
        return People.act(caller, id, people -> people.resume(comment, answer, returns));
    }
}
