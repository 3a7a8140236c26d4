package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.run.HostDriver;
import dev.plumbline.workflow.store.Change;

@Verb(
        name = "deliver",
        summary = "Turn a verified and reviewed change into one commit",
        details = "'plumb run' does this by itself.")
public record Deliver(Which which) {

    public Reply run(Caller caller) {
        try (Change change = which.open(caller)) {
            return new HostDriver(change).deliver();
        }
    }
}
