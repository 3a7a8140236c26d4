package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.Gate;
import dev.plumbline.workflow.run.People;
import java.util.List;

@Verb(
        name = "reject",
        summary = "Send the work at a gate back to its author",
        details = "Go on afterwards with 'plumb run'.")
public record Reject(
        @Arg("The gate") Gate gate,
        Which which,
        @Option("What should be different") String comment,
        @Option(Approve.ANSWER_HELP) List<String> answer) {

    public Reply run(Caller caller) {
        return People.act(caller, which.change(), people -> people.decide(gate, false, comment, answer));
    }
}
