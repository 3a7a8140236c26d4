package dev.plumbline.workflow.run;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Names;
import dev.plumbline.core.config.Gate;
import dev.plumbline.workflow.state.Question;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Layout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a person needs to decide a gate.
 *
 * @param files relative to the worktree
 */
public record GateView(
        Gate gate,
        String change,
        List<String> facts,
        List<Question> questions,
        List<String> conflicts,
        String worktree,
        List<String> files,
        String approve,
        String reject) {

    public static GateView of(Change change, Gate gate) {
        Layout layout = change.layout();
        Path root = change.worktree().folder();
        Stream<String> size = Stream.of("size: " + Names.of(change.state().size()));
        Stream<String> facts = switch (gate) {
            case PROPOSAL -> size;
            case PLAN -> Stream.concat(size, change.specPlanIn(root).summary().stream());
            case TESTS ->
                change.facts().proof().stream()
                        .map(proof ->
                                proof.scenario() + ": " + Names.of(proof.kind()).replace('-', ' ') + " ("
                                        + String.join("; ", proof.by()) + ")");
        };
        Stream<String> files = gate == Gate.TESTS
                ? change.facts().testerFiles().stream()
                : Stream.of(layout.proposal(), layout.design(), layout.tasks(), layout.deltas());
        Stream<String> secondReading =
                change.state().history().runsOf(change.state().position().phase()).reversed().stream()
                        .limit(1)
                        .map(run -> layout.answerOf(run.id()));
        String arguments = Names.of(gate) + " --change " + change.id();
        return new GateView(
                gate,
                change.id(),
                facts.toList(),
                gate == Gate.TESTS
                        ? List.of()
                        : change.state().openQuestions().stream()
                                .filter(question -> question.priority() != Question.Priority.P2)
                                .toList(),
                gate == Gate.TESTS ? List.of() : change.facts().conflicts(),
                root.toString(),
                Stream.concat(files, secondReading)
                        .filter(file -> Files.exists(root.resolve(file)))
                        .toList(),
                "plumb approve " + arguments,
                "plumb reject " + arguments + " --comment \"...\"");
    }

    public String question() {
        return "The " + Names.of(gate) + " gate of " + change + " waits for you." + indented(facts)
                + indented(conflicts)
                + indented(questions.stream().map(Question::describe).toList())
                + "\nRead or edit, in " + worktree + ":" + indented(files);
    }

    public String howToDecide() {
        return "Run '" + approve
                + (questions.isEmpty()
                        ? ""
                        : " [--answer " + questions.getFirst().id() + "=...]") + "' or '" + reject + "'";
    }

    private static String indented(List<String> lines) {
        return lines.stream().map(line -> "\n  " + line).collect(joining());
    }
}
