package dev.plumbline.specs.commands;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.plan.PlanFile;
import dev.plumbline.specs.plan.PlanTask;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "plan show",
        effect = Verb.Effect.READS,
        summary = "List the tasks of a plan file, and what each waits for",
        daemon = true)
public record ShowPlan(
        @Arg("A plan with a heading for each task, or an OpenSpec tasks.md")
        String file,

        @Option("Print the text of the task with this id") @Nullable
        String task) {
    record ListedTask(
            String id,
            String title,
            int line,
            boolean done,
            List<String> files,
            List<String> humanSteps,
            boolean suppliesCode,
            List<String> waitsFor) {
        static ListedTask of(PlanTask task) {
            return new ListedTask(
                    task.id(),
                    task.title(),
                    task.line(),
                    task.done(),
                    task.files(),
                    task.humanSteps(),
                    task.suppliesCode(),
                    task.waitsFor());
        }

        String text(int earlierTasks) {
            List<String> lines = new ArrayList<>();
            lines.add("Task %s [%s] %s".formatted(id, done ? "done" : "open", title));
            lines.add("  files: " + (files.isEmpty() ? "none declared" : String.join(", ", files)));
            humanSteps.forEach(step -> lines.add("  for a person: " + step));
            boolean waitsForAll = earlierTasks > 2 && waitsFor.size() == earlierTasks;
            String awaited = waitsForAll ? "all earlier tasks" : String.join(", ", waitsFor);
            lines.add("  waits for: " + (waitsFor.isEmpty() ? "nothing" : awaited));
            return String.join("\n", lines);
        }
    }

    record ShownPlan(String title, @Nullable String spec, List<ListedTask> tasks) implements Reply {
        @Override
        public String text() {
            long done = tasks.stream().filter(ListedTask::done).count();
            String head = "%s: %s, %d done\n".formatted(title, Names.count(tasks.size(), "task"), done)
                    + (spec == null ? "" : "Spec: " + spec + "\n");
            return Console.printable(IntStream.range(0, tasks.size())
                    .mapToObj(i -> tasks.get(i).text(i))
                    .collect(joining("\n", head + "\n", "\n")));
        }
    }

    record ShownTask(String id, String title, int line, String group, String text) implements Reply {}

    public Reply run(Caller caller) {
        PlanFile plan = PlanFile.parse(TextFiles.read(caller.directory().resolve(file)), file);
        if (task == null) {
            return new ShownPlan(
                    plan.title(),
                    plan.spec(),
                    plan.tasks().stream().map(ListedTask::of).toList());
        }
        return show(plan.tasks(), task);
    }

    private ShownTask show(List<PlanTask> tasks, String id) {
        return tasks.stream()
                .filter(each -> each.id().equalsIgnoreCase(id))
                .map(each -> new ShownTask(each.id(), each.title(), each.line(), each.group(), each.text()))
                .findFirst()
                .orElseThrow(() -> new PlumbException(Diagnostic.error(
                                "PLAN_TASK_MISSING",
                                "The plan has no task '" + id + "'.",
                                Names.suggest(
                                        id, tasks.stream().map(PlanTask::id).toList()))
                        .at(file)));
    }
}
