package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.run.People;
import dev.plumbline.workflow.state.Gate;
import dev.plumbline.workflow.store.Change;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "approve",
        summary = "Let a change pass the gate that it waits at",
        details = "Go on afterwards with 'plumb run'.")
public record Approve(
        @Arg("The gate") Gate gate,

        @Option("The change, if several are under way") @Nullable
        String change,

        @Option("A note for the record") @Nullable String comment) {

    public Reply run(Caller caller) {
        try (Change open = People.open(caller, change)) {
            var _ = new People(open).decide(gate, true, comment);
            return ChangeReport.of(open);
        }
    }
}
