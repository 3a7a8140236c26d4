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
        name = "reject",
        summary = "Send the work at a gate back to its author",
        details = "Go on afterwards with 'plumb run'.")
public record Reject(
        @Arg("The gate") Gate gate,

        @Option("The change, if several are under way") @Nullable
        String change,

        @Option("What should be different") String comment) {

    public Reply run(Caller caller) {
        try (Change open = People.open(caller, change)) {
            var _ = new People(open).decide(gate, false, comment);
            return ChangeReport.of(open);
        }
    }
}
