package dev.plumbline.specs.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;
import dev.plumbline.specs.SpecCommands;
import java.util.List;

@Verb(
        name = "spec validate",
        effect = Verb.Effect.READS,
        summary = "Check specs, and merge changes without writing",
        details = "A change is checked by the merge that 'spec apply' does, and against the other active changes.",
        daemon = true)
public record ValidateSpecs(Validation validation) {
    public static SpecCommands.Validated all(Caller caller) {
        Validation.Verdict verdict = new Validation(null, true, false).judge(caller, (_, _) -> List.of());
        return new SpecCommands.Validated(
                verdict.checked().specs(), verdict.checked().changes(), verdict.diagnostics());
    }

    public Reply run(Caller caller) {
        return validation.run(caller, (_, _) -> List.of());
    }
}
