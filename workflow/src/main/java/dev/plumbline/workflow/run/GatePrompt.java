package dev.plumbline.workflow.run;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Gate;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Layout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts a gate before the person at the terminal, or says how to decide it later. */
record GatePrompt(Change change, Gate gate) {
    Effect ask() {
        Console console = change.project().caller().console();
        if (!console.interactive() || change.project().caller().isRole()) {
            return later();
        }
        console.progress("\n" + question() + "\n");
        while (true) {
            String answer = console.ask("Approve? [y]es, [n]o with a comment, [l]ater:")
                    .orElse("l")
                    .toLowerCase(Locale.ROOT);
            if (answer.matches("y|yes")) {
                return new People(change).decide(gate, true, null);
            }
            if (answer.matches("l|later")) {
                return later();
            }
            Optional<String> comment = answer.matches("n|no")
                    ? console.ask("What should change?").filter(text -> !text.isBlank())
                    : Optional.empty();
            if (comment.isPresent()) {
                return new People(change).decide(gate, false, comment.get());
            }
        }
    }

    private Effect later() {
        String arguments = Names.of(gate) + " --change " + change.id();
        return new Effect.Stop(
                ExitStatus.WAITING_FOR_PERSON,
                List.of(new Diagnostic(
                        Diagnostic.Severity.INFO,
                        "GATE_PENDING",
                        question(),
                        null,
                        "Run 'plumb approve " + arguments + "' or 'plumb reject " + arguments
                                + " --comment \"...\"', then 'plumb run --change " + change.id() + "'.")));
    }

    private String question() {
        Layout layout = change.layout();
        Path root = change.worktree().folder();
        List<String> facts = switch (gate) {
            case PLAN ->
                Stream.concat(
                                Stream.of("size: " + Names.of(change.state().size())),
                                change.specPlanIn(root).summary().stream())
                        .toList();
            case TESTS ->
                change.facts().proof().stream()
                        .map(proof -> proof.scenario() + ": "
                                + Names.of(proof.kind()).replace('-', ' ') + " (" + String.join("; ", proof.by()) + ")")
                        .toList();
        };
        List<String> files = switch (gate) {
            case PLAN ->
                Stream.of(layout.proposal(), layout.design(), layout.tasks(), layout.deltas())
                        .filter(file -> Files.exists(root.resolve(file)))
                        .toList();
            case TESTS -> change.facts().testerFiles();
        };
        return "The " + Names.of(gate) + " gate of " + change.id() + " waits for you." + indented(facts)
                + "\nRead or edit, in " + root + ":" + indented(files);
    }

    private static String indented(List<String> lines) {
        return lines.stream().map(line -> "\n  " + line).collect(joining());
    }
}
