package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.run.HostDriver;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Project;
import java.util.Optional;

@Verb(
        name = "next",
        effect = Verb.Effect.ADDS,
        summary = "Tell an agent host what to do next for a change",
        details = {
            "The kind is 'role' (run a subagent, then 'plumb report'), 'gate' (ask the user), 'wait', 'deliver' or 'done'. "
                    + "Checks that are due, such as the tests at the base, run first. Asking again changes nothing."
        },
        daemon = true)
public record Next(Which which) {

    public Optional<Reply> prepared(Caller caller) {
        return HostDriver.prepared(Project.find(caller), which.change()).map(Reply.class::cast);
    }

    public Reply run(Caller caller) {
        return prepared(caller).orElseGet(() -> {
            try (Change change = which.openHere(caller)) {
                return new HostDriver(change).advance();
            }
        });
    }
}
