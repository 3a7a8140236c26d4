package dev.plumbline.workflow.commands;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(name = "status", summary = "Show where each change stands", daemon = true)
public record ShowStatus(
        @Option("Show this change in full") @Nullable String change) {
    record Overview(List<ChangeReport> changes) implements Reply {
        @Override
        public String text() {
            return changes.isEmpty()
                    ? "No changes yet. Start one with 'plumb run \"REQUEST\"'."
                    : changes.stream().map(ChangeReport::headline).collect(joining("\n"));
        }
    }

    public Reply run(Caller caller) {
        Project project = Project.find(caller);
        var changes = new Changes(project);
        return change != null
                ? ChangeReport.of(changes, changes.load(change))
                : new Overview(Branch.all(project.git()).stream()
                        .map(saved -> ChangeReport.of(changes, saved))
                        .toList());
    }
}
