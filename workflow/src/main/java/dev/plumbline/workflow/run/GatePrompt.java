package dev.plumbline.workflow.run;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.config.Gate;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.store.Change;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Puts a gate before the person at the terminal or the MCP client, or says how to decide it later. */
record GatePrompt(Change change, Gate gate) {

    Effect ask() {
        Console console = change.project().caller().console();
        GateView view = GateView.of(change, gate);
        if (console.forms() != null) {
            return new GateForm(change, view, console.forms())
                    .ask(null, Map.of())
                    .orElseGet(() -> later(view));
        }
        if (!console.interactive() || change.project().caller().isRole()) {
            return later(view);
        }
        console.progress("\n" + view.question() + "\n");
        while (true) {
            String answer = console.ask("Approve? [y]es, [n]o with a comment, [l]ater:")
                    .orElse("l")
                    .toLowerCase(Locale.ROOT);
            if (answer.matches("y|yes")) {
                return new People(change).decide(gate, true, null, answers(view, console));
            }
            if (answer.matches("l|later")) {
                return later(view);
            }
            Optional<String> comment = answer.matches("n|no")
                    ? console.ask("What should change?").filter(text -> !text.isBlank())
                    : Optional.empty();
            if (comment.isPresent()) {
                return new People(change).decide(gate, false, comment.get(), List.of());
            }
        }
    }

    private static List<String> answers(GateView view, Console console) {
        return view.questions().stream()
                .flatMap(question -> console
                        .ask("Your answer to " + question.id() + ", or Enter to leave it to the plan:")
                        .filter(text -> !text.isBlank())
                        .map(text -> question.id() + "=" + text)
                        .stream())
                .toList();
    }

    private Effect later(GateView view) {
        return new Effect.Stop(
                ExitStatus.WAITING_FOR_PERSON,
                List.of(new Diagnostic(
                        Diagnostic.Severity.INFO,
                        "GATE_PENDING",
                        view.question(),
                        null,
                        view.howToDecide() + ", then 'plumb run --change " + change.id() + "'.")));
    }
}
