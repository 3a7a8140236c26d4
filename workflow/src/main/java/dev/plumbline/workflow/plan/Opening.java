package dev.plumbline.workflow.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Digest;
import dev.plumbline.specs.plan.PlanFile;
import dev.plumbline.specs.plan.PlanTask;
import dev.plumbline.workflow.proof.StepTests;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.state.plan.Notes;
import dev.plumbline.workflow.state.plan.PlanEvent;
import dev.plumbline.workflow.state.plan.TaskState;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the plan's tasks, and gives them a commit to start from that has all that was done outside the loop. */
record Opening(Change change) {
    private static final Pattern STEP =
            Pattern.compile("(?m)^\\s*(?:(?:[-*+]|\\d+[.)])\\s*\\[.?]|(?:[-*+]\\s*)?\\*\\*Step\\b).*");

    Outcome perform() {
        var source = new PlanSource(change);
        PlanFile plan;
        try {
            plan = source.parse();
        } catch (PlumbException e) {
            return Outcome.failed(Step.PLANNER, e.diagnostics());
        }
        List<TaskState> tasks = new ArrayList<>(plan.tasks().stream()
                .map(task -> TaskState.of(planned(task), task.done()))
                .toList());
        if (source.isAlone()) {
            List<String> all = tasks.stream().map(TaskState::id).toList();
            String digest =
                    digestOf(tasks.stream().map(task -> task.planned().digest()).collect(joining()));
            tasks.add(TaskState.of(
                    new TaskState.Planned(TaskState.FINAL, plan.title(), digest, all, List.of(), List.of()), false));
        }
        String head = withOutsideEdits(Optional.ofNullable(
                        change.state().execution().head())
                // Delivery squashes the tasks' commits, so a change that was reopened in another clone has lost them.
                .filter(commit ->
                        change.project().git().ask("cat-file", "-e", commit).isPresent())
                .orElse(change.base()));
        new StepTests(change, change.cleanCheckout()).learn(head);
        List<String> remarks = change.state().position().feedback().stream()
                .filter(said -> said.code().equals(Event.Person.COMMENT))
                .map(Diagnostic::message)
                .toList();
        boolean hasSpec = !source.spec().isBlank();
        Outcome opened = Outcome.executed(
                Names.count(plan.tasks().size(), "task"),
                new PlanEvent.Opened(digestOf(source.text()), head, tasks, hasSpec, remarks));
        return hasSpec
                ? opened
                : opened.after(Event.Executed.of(new PlanEvent.Noted(Notes.observed(List.of((plan.spec() == null
                                ? "The plan names no spec"
                                : "The plan's spec, " + plan.spec() + ", is not in the project")
                        + ", so no conflicts were looked for.")))));
    }

    private String withOutsideEdits(String head) {
        List<Edit> edits = change.editsBetween(head, change.checkpoint());
        return edits.isEmpty()
                ? head
                : change.cleanCheckout()
                        .commit(head, change.treeWith(head, edits), "Take in the work done outside the tasks", false);
    }

    private static TaskState.Planned planned(PlanTask task) {
        String firstStep = STEP.matcher(task.text())
                .results()
                .findFirst()
                .map(MatchResult::group)
                .orElse(task.text());
        Map<Boolean, List<String>> human = task.humanSteps().stream()
                .collect(Collectors.partitioningBy(
                        step -> firstStep.contains(step.strip()) || step.contains(task.title())));
        return new TaskState.Planned(
                task.id(),
                task.title(),
                digestOf(task.text()),
                task.waitsFor(),
                requireNonNull(human.get(true)),
                requireNonNull(human.get(false)));
    }

    private static String digestOf(String text) {
        return Digest.of(text.replaceAll("\\[[xX ]]|\\s+", "")).substring(0, 12);
    }
}
