package dev.plumbline.workflow.commands;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Shelf;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Verb(name = "status", effect = Verb.Effect.READS, summary = "Show where each change stands", daemon = true)
public record ShowStatus(
        @Option("Show this change in full") @Nullable String change) {
    private static final int ENDED_SHOWN = 5;

    record Overview(List<ChangeReport> changes) implements Reply {
        @Override
        public String text() {
            if (changes.isEmpty()) {
                return ListChanges.NONE;
            }
            List<ChangeReport> ended = changes.reversed().stream()
                    .filter(each -> each.status().hasEnded())
                    .toList();
            return Stream.concat(
                                    changes.stream()
                                            .filter(each -> !each.status().hasEnded()),
                                    ended.stream().limit(ENDED_SHOWN))
                            .map(ChangeReport::headline)
                            .collect(joining("\n"))
                    + (ended.size() > ENDED_SHOWN
                            ? "\n" + (ended.size() - ENDED_SHOWN) + " more have ended; see 'plumb change list'."
                            : "");
        }
    }

    public Reply run(Caller caller) {
        Project project = Project.find(caller);
        return change != null
                ? ChangeReport.of(project, new Changes(project).find(change))
                : new Overview(new Shelf(project)
                        .onBranches().stream()
                                .sorted(Shelf.OLDEST_FIRST)
                                .map(saved -> ChangeReport.of(project, saved))
                                .toList());
    }
}
