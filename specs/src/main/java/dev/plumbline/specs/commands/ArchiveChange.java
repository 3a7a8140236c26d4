package dev.plumbline.specs.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.specs.Task;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;

@Verb(
        name = "archive",
        summary = "Merge a change into the specs and move it to the archive, all or nothing",
        details =
                "The change's runs/ folder is deleted unless archive.runs is set in the config. Nothing is committed.")
public record ArchiveChange(
        @Arg("An active change") String change,

        @Option("Archive it although tasks.md has open tasks")
        boolean allowOpenTasks) {
    public Reply run(Caller caller) {
        SpecRoot root = SpecRoot.find(caller);
        String id = SpecRoot.idOf(change);
        List<Task> open = root.tasksOf(id).stream().filter(task -> !task.done()).toList();
        if (!open.isEmpty() && !allowOpenTasks) {
            throw new PlumbException(Diagnostic.error(
                            "TASKS_OPEN",
                            "The change has " + Names.count(open.size(), "open task") + ". The first: "
                                    + open.getFirst().text(),
                            "Finish and tick them, or add --allow-open-tasks.")
                    .at(root.tasksFile(id), open.getFirst().line()));
        }
        SpecStore.Archived archived = root.store()
                .archive(
                        id, LocalDate.now(ZoneId.systemDefault()), root.config().archive(), caller);
        return new ApplyChange.Applied(id, archived.folder(), archived.plan());
    }
}
