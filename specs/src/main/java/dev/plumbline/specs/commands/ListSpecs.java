package dev.plumbline.specs.commands;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.specs.Task;
import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.SpecFormat;
import java.util.List;
import java.util.function.Function;

@Verb(name = "spec list", effect = Verb.Effect.READS, summary = "List the specs, or the active changes", daemon = true)
public record ListSpecs(@Option("List the active changes") boolean changes) {
    record Spec(String id, String title, String file, int requirementCount, int scenarioCount) {
        static Spec of(Capability capability) {
            List<Requirement> requirements = capability.requirements();
            int scenarios = requirements.stream()
                    .mapToInt(each -> each.scenarios().size())
                    .sum();
            return new Spec(capability.id(), capability.title(), capability.file(), requirements.size(), scenarios);
        }

        String counts() {
            return Names.count(requirementCount, "requirement") + ", " + Names.count(scenarioCount, "scenario");
        }
    }

    record Specs(List<Spec> specs) implements Reply {
        @Override
        public String text() {
            return specs.isEmpty() ? "No specs yet." : columns(specs, Spec::id, Spec::counts);
        }
    }

    record Change(String id, long completedTasks, int totalTasks) {
        static Change of(String id, List<Task> tasks) {
            return new Change(id, tasks.stream().filter(Task::done).count(), tasks.size());
        }

        String progress() {
            return totalTasks == 0 ? "no tasks" : completedTasks + " of " + Names.count(totalTasks, "task") + " done";
        }
    }

    record Changes(List<Change> changes) implements Reply {
        @Override
        public String text() {
            return changes.isEmpty() ? "No active changes." : columns(changes, Change::id, Change::progress);
        }
    }

    public Reply run(Caller caller) {
        SpecRoot root = SpecRoot.find(caller);
        SpecFormat format = root.store().format();
        return changes
                ? new Changes(format.activeChanges().stream()
                        .map(id -> Change.of(id, root.tasksOf(id)))
                        .toList())
                : new Specs(root.eachSpec(Spec::of));
    }

    private static <T> String columns(List<T> rows, Function<T, String> left, Function<T, String> right) {
        int width = rows.stream().map(left).mapToInt(String::length).max().orElse(0);
        return Console.printable(rows.stream()
                .map(row ->
                        left.apply(row) + " ".repeat(width + 2 - left.apply(row).length()) + right.apply(row))
                .collect(joining("\n")));
    }
}
