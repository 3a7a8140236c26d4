package dev.plumbline.specs.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.List;

@Verb(name = "validate", summary = "Check specs and changes, on request with the OpenSpec CLI too")
public record Validate(
        Validation validation,

        @Option("Add the diagnostics of the installed OpenSpec CLI")
        boolean openspec) {
    public Reply run(Caller caller) {
        return validation.run(
                caller, (root, items) -> openspec ? new OpenSpecCli(root, caller).validate(items) : List.of());
    }
}
