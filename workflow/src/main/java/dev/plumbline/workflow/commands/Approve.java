package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.Gate;
import dev.plumbline.workflow.run.People;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "approve",
        summary = "Let a change pass the gate that it waits at",
        details =
                "An answer other than the recommended one takes the plan back to the planner first. Go on afterwards with 'plumb run'.")
public record Approve(
        @Arg("The gate") Gate gate,
        Which which,
        @Option("A note for the record") @Nullable String comment,
        @Option(Approve.ANSWER_HELP) List<String> answer) {

    static final String ANSWER_HELP = "An answer to one of the planner's questions, like Q1=B";

    public Reply run(Caller caller) {
        return People.act(caller, which.change(), people -> people.decide(gate, true, comment, answer));
    }
}
