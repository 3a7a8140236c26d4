package dev.plumbline.workflow.commands;

import dev.plumbline.agents.Receipt;
import dev.plumbline.agents.Usage;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import dev.plumbline.workflow.run.Submission;
import dev.plumbline.workflow.store.Change;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "report",
        effect = Verb.Effect.ADDS,
        summary = "Hand in a subagent's answer, and have its work checked",
        details =
                "Runs the same checks as 'plumb run', and says what is next. Exits 1 if work was sent back. Reporting a run twice changes nothing.")
public record Report(
        Which which,

        @Option(value = "The run's id, as 'plumb next' gave it", name = "run") @Nullable
        String runId,

        @Option("The role that answered") @Nullable String role,

        @Option("The answer, if it is not in the run's result file; - reads stdin") @Nullable
        String file,

        @Option("The host's name, for the receipt") @Default("host")
        String runner,

        @Option("The model that ran, for the receipt") @Nullable
        String model,

        @Option("What the run cost in dollars, for the receipt") @Nullable
        Double cost) {

    public Reply run(Caller caller) {
        boolean piped = Input.STDIN.equals(file);
        var submission = new Submission(
                runId,
                role,
                file == null || piped ? null : caller.directory().resolve(file).normalize(),
                piped ? Input.read(caller, Input.STDIN) : null,
                runner,
                new Receipt(model, null, false, false, new Usage(cost, null, null), null, null));
        try (Change change = which.openHere(caller)) {
            return submission.to(change);
        }
    }
}
