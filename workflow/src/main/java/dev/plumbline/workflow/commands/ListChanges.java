package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.Table;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import dev.plumbline.workflow.store.Shelf;
import java.util.List;

@Verb(name = "change list", effect = Verb.Effect.READS, summary = "List all changes, archived ones too", daemon = true)
public record ListChanges(
        @Option("Only those that have not ended") boolean active) {
    static final String NONE = "No changes yet. Start one with 'plumb run \"REQUEST\"'.";

    record Row(String id, String title, Status status, String phase, Size size, String created) {}

    record Listed(List<Row> changes) implements Reply {
        @Override
        public String text() {
            return changes.isEmpty()
                    ? NONE
                    : Table.of(changes.stream()
                            .map(row -> List.of(
                                    row.id(),
                                    row.created().substring(0, "2000-01-01".length()),
                                    Names.of(row.size()),
                                    Names.of(row.status()) + (row.status().hasEnded() ? "" : " at " + row.phase()),
                                    row.title())));
        }
    }

    public Reply run(Caller caller) {
        return new Listed(new Shelf(Project.find(caller))
                .all().stream()
                        .filter(saved -> !active || !saved.hasEnded())
                        .map(Saved::state)
                        .map(state -> new Row(
                                state.change().id(),
                                state.change().title(),
                                state.position().status(),
                                state.position().phase(),
                                state.size(),
                                state.change().created()))
                        .toList());
    }
}
