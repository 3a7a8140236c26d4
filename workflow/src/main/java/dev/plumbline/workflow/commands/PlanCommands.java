package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.plan.Execution;
import dev.plumbline.workflow.state.plan.Ledger;
import dev.plumbline.workflow.state.plan.Notes;
import dev.plumbline.workflow.state.plan.PlanEvent;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code plumb plan}: executes plan files, a task at a time. */
public final class PlanCommands {

    @Verb(
            name = "plan run",
            summary = "Execute plans: each task implemented, tested, reviewed and committed",
            details = {
                "Each plan gets a branch of its own, and several run at once. Run it again to go on with a plan that is under way.",
                "With --host nothing runs: the plan is only recorded, for an agent host to drive with 'plumb next' and 'plumb report'."
            })
    record RunPlans(
            @Arg("A plan in Markdown, or an OpenSpec tasks.md")
            List<String> files,

            @Option("The id for the plan's branch; by default from the file's name") @Nullable
            String change,

            @Option("Leave the agents to the host that you run in")
            boolean host,

            Headless headless) {
        RunPlans {
            if (files.isEmpty() || (change != null && files.size() > 1)) {
                throw new IllegalArgumentException(
                        files.isEmpty() ? "Name a plan file." : "--change goes with one file.");
            }
        }
    }

    @Verb(
            name = "plan ledger",
            effect = Verb.Effect.READS,
            summary = "Print the ledger of a plan or a large change",
            daemon = true)
    record ShowLedger(Which which) {}

    @Verb(
            name = "plan note",
            summary = "Add a line to the ledger",
            details = "Rulings and remarks bind the agents of later tasks.")
    record AddNote(
            @Arg("What kind of line") Kind kind,
            @Arg("Its text") String text,
            Which which) {
        enum Kind {
            RULING,
            OBSERVATION,
            REMARK
        }
    }

    record Shown(String plan, Execution execution) implements Reply {
        @Override
        public String text() {
            return new Ledger(plan, execution).markdown();
        }
    }

    private PlanCommands() {}

    public static List<Command<?>> all() {
        return List.of(
                Command.of(RunPlans.class, (given, caller) -> new PlanRuns(caller, given).run()),
                Command.of(
                        ShowLedger.class,
                        (given, caller) -> ledgerOf(given.which().find(Project.find(caller)))),
                Command.of(AddNote.class, PlanCommands::addNote));
    }

    private static Reply ledgerOf(Saved saved) {
        return new Shown(saved.planName(), saved.state().execution());
    }

    private static Reply addNote(AddNote given, Caller caller) {
        Notes notes = switch (given.kind()) {
            case RULING -> Notes.ruled(List.of(new Notes.Ruling("", "", "", given.text())));
            case OBSERVATION -> Notes.observed(List.of(given.text()));
            case REMARK -> Notes.remarked(List.of(given.text()));
        };
        try (Change change = given.which().open(caller)) {
            var _ = change.apply("note", List.of(Event.Executed.of(new PlanEvent.Noted(notes))));
            return ledgerOf(change.saved());
        }
    }
}
