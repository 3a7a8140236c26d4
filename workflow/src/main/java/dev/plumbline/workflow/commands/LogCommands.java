package dev.plumbline.workflow.commands;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.knowledge.ChangeLog;
import dev.plumbline.workflow.run.People;
import dev.plumbline.workflow.state.Halts;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.LogInbox;
import dev.plumbline.workflow.store.Logs;
import dev.plumbline.workflow.store.Presence;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code plumb log}: short facts that later roles, and the wiki, should know. */
public final class LogCommands {

    @Verb(
            name = "log add",
            effect = Verb.Effect.ADDS,
            summary = "Add a line to a change's log",
            details = "Works while the change runs, and from a role.")
    record Add(
            @Arg(
                    "code: a fact about the code; rule: a convention; task: for this change alone; human: what a person said")
            ChangeLog.Tag tag,

            @Arg("One line of at most 300 characters") String text,
            Which which) {}

    @Verb(name = "log show", effect = Verb.Effect.READS, summary = "Show a change's log", daemon = true)
    record Show(
            Which which,
            @Option("Only the entries with this tag") ChangeLog.@Nullable Tag tag) {}

    record Entries(List<ChangeLog.Entry> entries) implements Reply {
        @Override
        public String text() {
            return entries.isEmpty()
                    ? "The log is empty."
                    : entries.stream().map(ChangeLog.Entry::line).collect(joining("\n"));
        }
    }

    private LogCommands() {}

    public static List<Command<?>> all() {
        return List.of(Command.of(Add.class, LogCommands::add), Command.of(Show.class, LogCommands::show));
    }

    private static Reply add(Add arguments, Caller caller) {
        if (arguments.tag() == ChangeLog.Tag.HUMAN) {
            People.refuseRole(caller);
        }
        Project project = Project.find(caller);
        Saved saved = arguments.which().find(project);
        if (saved.hasEnded()) {
            throw new PlumbException(Halts.ended(saved.state()));
        }
        var entry = new ChangeLog.Entry(
                arguments.tag(),
                arguments.text(),
                caller.variable(Caller.ROLE_VARIABLE).orElseGet(project::user),
                Changes.now());
        Logs logs = Logs.of(project, saved.id());
        new LogInbox(logs).add(entry);
        // A run takes it with its next checkpoint.
        if (!caller.isRole() && !new Presence(logs).isRunning()) {
            try (Change change = new Changes(project).open(saved.id())) {
                change.save("log", change.state());
            }
        }
        return new Entries(List.of(entry));
    }

    private static Reply show(Show arguments, Caller caller) {
        Project project = Project.find(caller);
        Saved saved = arguments.which().find(project);
        var inbox = new LogInbox(Logs.of(project, saved.id()));
        return new Entries(ChangeLog.parse(inbox.addedTo(saved, project.git(), inbox.waiting())).stream()
                .filter(entry -> arguments.tag() == null || entry.tag() == arguments.tag())
                .toList());
    }
}
