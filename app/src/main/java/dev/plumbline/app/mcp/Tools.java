package dev.plumbline.app.mcp;

import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Verb;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The tool set: the commonest verbs typed, and two general tools that reach every verb, a new one too. */
final class Tools {
    static final String PENDING = "pending";

    /** Each typed verb, with the rare options that its definition leaves to the help. */
    private static final List<Map.Entry<String, String>> TYPED = List.of(
            Map.entry("browser goto", ""),
            Map.entry("browser snapshot", "all"),
            Map.entry("browser find", "all page"),
            Map.entry("browser click", "middle modifier at"),
            Map.entry("browser fill", ""),
            Map.entry("browser select", ""),
            Map.entry(
                    "browser wait",
                    "visible hidden enabled disabled checked unchecked value count no-text title js exact"),
            Map.entry("browser press", ""),
            Map.entry("browser text", ""),
            Map.entry("browser eval", ""),
            Map.entry("browser screenshot", "file clip"),
            Map.entry("status", ""),
            Map.entry("next", ""),
            Map.entry("report", "role runner model cost"));

    private static final String SESSION_OPTIONS = "session timeout profile executable read-only ";

    private final Map<String, Tool> byName = new HashMap<>();
    private final List<Definition> definitions = new ArrayList<>();

    Tools(Offer offer) {
        Map<String, Command<?>> offered = new HashMap<>();
        offer.commands().forEach(command -> offered.put(command.verb().name(), command));
        for (Map.Entry<String, String> typed : TYPED) {
            Optional.ofNullable(offered.get(typed.getKey()))
                    .ifPresent(command ->
                            add(new VerbTool(command, Set.of((SESSION_OPTIONS + typed.getValue()).split(" ")))));
        }
        add(new BatchTool());
        add(new GeneralTool(offer, true));
        add(new GeneralTool(offer, false));
        definitions.add(Definition.of(PENDING, "Go on waiting for a call that answered 'pending'", Verb.Effect.ADDS)
                .with("job", int.class, "Its number")
                .with("cancel", boolean.class, "Stop it instead")
                .requiring("job"));
    }

    List<Definition> definitions() {
        return definitions;
    }

    Optional<Tool> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    private void add(Tool tool) {
        Definition definition = tool.definition();
        byName.put(definition.name(), tool);
        definitions.add(definition);
    }
}
