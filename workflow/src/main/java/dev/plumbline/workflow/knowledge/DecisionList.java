package dev.plumbline.workflow.knowledge;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;
import java.util.List;

@Verb(
        name = "decision list",
        effect = Verb.Effect.READS,
        summary = "List the project's standing decisions",
        daemon = true)
record DecisionList() {
    /** The status of one that cannot be used is {@code invalid}. */
    record Item(String id, String status, String rule, List<String> scope, String path) {
        String text() {
            return "%-8s  %-10s  %s".formatted(id, status, rule)
                    + (scope.isEmpty() ? "" : "  (in " + String.join(", ", scope) + ")");
        }
    }

    record Listed(List<Item> decisions) implements Reply {
        @Override
        public String text() {
            return decisions.isEmpty()
                    ? "There are no decisions. Record one with 'plumb decision new \"RULE\"'."
                    : Console.printable(decisions.stream().map(Item::text).collect(joining("\n")));
        }
    }

    Reply run(Caller caller) {
        return new Listed(Library.find(caller).decisions().stream()
                .map(DecisionList::item)
                .toList());
    }

    private static Item item(Note<DecisionHeader> note) {
        String id = DecisionHeader.idOf(note).orElse(note.fileName());
        return note.sound()
                .map(header -> new Item(id, header.state(), Note.line(header.rule()), header.scope(), note.path()))
                .orElseGet(() -> new Item(id, "invalid", "'plumb doctor' says why.", List.of(), note.path()));
    }
}
