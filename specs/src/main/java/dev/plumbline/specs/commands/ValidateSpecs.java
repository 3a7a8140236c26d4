package dev.plumbline.specs.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;
import java.util.List;

@Verb(
        name = "spec validate",
        summary = "Check specs, and merge changes without writing",
        details = "A change is checked by the merge that 'spec apply' does, and against the other active changes.",
        daemon = true)
public record ValidateSpecs(Validation validation) {
    public Reply run(Caller caller) {
        return validation.run(caller, (_, _) -> List.of());
    }
}
