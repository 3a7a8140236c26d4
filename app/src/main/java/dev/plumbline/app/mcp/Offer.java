package dev.plumbline.app.mcp;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.command.Verb;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Which commands a model is given. A role's server runs outside of its sandbox, so it has only the browser. */
record Offer(CommandTable table, boolean role) {
    /** The groups that run Plumbline itself, install programs, or write what a host allows its model. */
    private static final Set<String> WITHHELD = Set.of("mcp", "daemon", "demo", "host");

    List<Command<?>> commands() {
        return table.commands().stream()
                .filter(command -> includes(command.verb()))
                .toList();
    }

    /** Whether the verb works on a session's browser, which a daemon could hold. */
    static boolean drivesBrowser(Verb verb) {
        return verb.daemon() && isBrowser(verb);
    }

    static boolean isBrowser(Verb verb) {
        return verb.name().startsWith("browser ");
    }

    /** The verb that the request names, if it may run. Without one, the words give help or a usage error. */
    Optional<Verb> admit(Request request) {
        Optional<Verb> named = table.find(request.words()).map(Command::verb);
        named.ifPresent(verb -> {
            if (!includes(verb)) {
                throw new PlumbException(
                        role ? "ROLE_FORBIDDEN" : "NOT_OFFERED",
                        "'" + verb.name() + "' is not offered here.",
                        role ? "Use the browser's commands, and finish your answer." : "Run it in a terminal.");
            }
            if (request.readOnly()
                    && verb.effect() != Verb.Effect.READS
                    && !CommandTable.asksForHelp(request.words())) {
                throw PlumbException.usage(
                        "BAD_USAGE", "'" + verb.name() + "' can change things.", "Run it with the tool 'command'.");
            }
        });
        return named;
    }

    private boolean includes(Verb verb) {
        return role ? drivesBrowser(verb) : !WITHHELD.contains(verb.name().split(" ", 2)[0]);
    }
}
