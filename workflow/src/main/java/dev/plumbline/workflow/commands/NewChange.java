package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import org.jspecify.annotations.Nullable;

@Verb(name = "change new", effect = Verb.Effect.ADDS, summary = "Record a request as a change, without running it")
public record NewChange(
        @Arg("Lowercase letters, digits and hyphens; the branch is plumb/ID")
        String id,

        @Option("What should change, in your own words") @Nullable
        String request,

        @Option("A short name; by default the request's first line") @Nullable
        String title,

        Start start) {

    public Reply run(Caller caller) {
        Changes.Order order = start.order(caller, id, title, request)
                .orElseThrow(() ->
                        PlumbException.usage("NO_REQUEST", "A change needs a request.", "Give --request or --file."));
        try (Change change = new Changes(Project.find(caller)).create(order)) {
            return ChangeReport.idle(change);
        }
    }
}
