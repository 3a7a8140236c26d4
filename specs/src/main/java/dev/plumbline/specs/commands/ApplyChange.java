package dev.plumbline.specs.commands;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import dev.plumbline.specs.MergePlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "spec apply",
        summary = "Merge a change's deltas into the specs, all or nothing",
        details = "The change stays active, and applying it again changes nothing.")
public record ApplyChange(@Arg("An active change") String change) {
    /** {@code archive} is the change's new folder, if it has moved. */
    record Applied(String change, @Nullable String archive, List<String> summary, List<Diagnostic> diagnostics)
            implements Reply {
        Applied(String change, @Nullable String archive, MergePlan plan) {
            this(change, archive, plan.summary(), plan.warnings());
        }

        @Override
        public String text() {
            return Notes.text(diagnostics)
                    + Console.printable(
                            summary.stream().map(line -> line + "\n").collect(joining())
                                    + (archive == null ? "Applied " + change : "Archived " + change + " as " + archive)
                                    + ".");
        }
    }

    public Reply run(Caller caller) {
        String id = SpecRoot.idOf(change);
        return new Applied(id, null, SpecRoot.find(caller).store().apply(id, caller));
    }
}
