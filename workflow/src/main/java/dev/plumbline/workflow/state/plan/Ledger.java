package dev.plumbline.workflow.state.plan;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Markup;
import dev.plumbline.core.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Renders an execution as Markdown, for people. Nothing reads it back. */
public record Ledger(String plan, Execution execution) {

    public String markdown() {
        Notes notes = execution.notes();
        List<String> conflicts = IntStream.range(0, notes.rulings().size())
                .filter(i ->
                        !(notes.rulings().get(i).plan() + notes.rulings().get(i).spec()).isEmpty())
                .mapToObj(i -> row(i + 1, notes.rulings().get(i)))
                .toList();
        return "# Ledger: " + Markup.inline(plan) + "\n\n## Conflicts between plan and spec\n\n"
                + (conflicts.isEmpty()
                        ? "None.\n"
                        : "| Ruling | Task | The plan says | The spec says |\n|---|---|---|---|\n"
                                + String.join("", conflicts))
                + section(
                        "Rulings",
                        numbered(
                                "R",
                                notes.rulings().stream()
                                        .map(each -> requireNonNullElse(each.ruling(), "Waits for a person."))
                                        .toList()))
                + section("Tasks", execution.tasks().stream().map(this::describe))
                + section("Findings", execution.findings().stream().map(Ledger::describe))
                + section("Observations", numbered("O", notes.observations()))
                + section("Remarks", numbered("H", notes.remarks()));
    }

    /** Such as "fix round 2/5, review". */
    public String stateOf(TaskState task) {
        int round = task.effort().round();
        return switch (task.stage()) {
            case PENDING -> "pending";
            case PERSON_FIRST, PERSON_LAST -> "waits for a person";
            case BLOCKED -> "BLOCKED";
            case DONE -> task.commits() == null ? "ticked in the plan" : "complete";
            default ->
                (round == 0 ? "" : "fix round " + round + "/" + task.effort().lastRound() + ", ")
                        + Names.of(task.stage());
        };
    }

    private String describe(TaskState task) {
        List<String> facts = new ArrayList<>();
        TaskState.Commits commits = task.commits();
        if (commits != null) {
            facts.add(
                    commits.tip().equals(commits.base())
                            ? "no commit"
                            : "commits " + shortened(commits.base()) + ".." + shortened(commits.tip()));
        }
        Optional.ofNullable(task.report())
                .ifPresent(report -> facts.add("report " + report.status().name()));
        if (task.isDone() && commits != null) {
            long parked = execution.findings().stream()
                    .filter(finding -> finding.task().equals(task.id())
                            && finding.state() != Finding.State.FIXED
                            && finding.severity() != Finding.Severity.MINOR)
                    .count();
            facts.add(Names.count(task.effort().round(), "fix round"));
            facts.add(parked == 0 ? "review clean" : parked + " parked");
        }
        if (task.stage() == TaskState.Stage.BLOCKED) {
            task.feedback()
                    .forEach(reason -> facts.add(
                            Markup.inline(reason.message().lines().findFirst().orElse(""))));
        }
        return task.name() + ": " + stateOf(task) + (facts.isEmpty() ? "" : " (" + String.join(", ", facts) + ")")
                + (task.isFinal() ? "" : ". " + Markup.inline(task.planned().title()));
    }

    private static String describe(Finding finding) {
        String detail =
                finding.state() == Finding.State.FIXED ? shortened(finding.detail()) : Markup.inline(finding.detail());
        return finding.marker() + " (" + Names.of(finding.severity()) + ") " + Markup.inline(finding.text()) + " — "
                + (Names.of(finding.state()) + " " + detail).strip();
    }

    private static String row(int number, Notes.Ruling conflict) {
        return Stream.of("R-" + number, conflict.task(), conflict.plan(), conflict.spec())
                .map(Markup::inline)
                .collect(joining(" | ", "| ", " |\n"));
    }

    private static Stream<String> numbered(String letter, List<String> texts) {
        return IntStream.range(0, texts.size())
                .mapToObj(i -> letter + "-" + (i + 1) + " " + Markup.inline(texts.get(i)));
    }

    private static String section(String heading, Stream<String> items) {
        String list = items.map(item -> "- " + item + "\n").collect(joining());
        return "\n## " + heading + "\n\n" + (list.isEmpty() ? "None.\n" : list);
    }

    private static String shortened(String commit) {
        return commit.substring(0, 10);
    }
}
