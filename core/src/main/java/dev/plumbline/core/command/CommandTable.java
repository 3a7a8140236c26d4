package dev.plumbline.core.command;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Caller;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All commands, and the way from a line of words to one of them. Thread-safe. */
public final class CommandTable {
    /** A parsed line, ready to run. */
    public record Call(Command<?> command, Record arguments) {
        public Reply run(Caller caller) {
            return command.run(arguments, caller);
        }
    }

    private record Help(String help) implements Reply {
        @Override
        public String text() {
            return help;
        }
    }

    /** {@code name} is a command's, or only a group's such as "browser"; {@code rest} is every other word. */
    private record Resolved(
            String name,
            @Nullable Command<?> command,
            List<String> rest,
            @Nullable String unknownWord) {}

    private final Map<String, Command<?>> commands = new LinkedHashMap<>();
    private final Set<String> groups = new HashSet<>();

    public CommandTable(List<? extends Command<?>> all) {
        for (Command<?> command : all) {
            String name = command.verb().name();
            if (commands.put(name, command) != null) {
                throw new IllegalArgumentException("Declared twice: " + name);
            }
            for (int space = name.indexOf(' '); space > 0; space = name.indexOf(' ', space + 1)) {
                groups.add(name.substring(0, space));
            }
        }
    }

    public List<Command<?>> commands() {
        return List.copyOf(commands.values());
    }

    /** The command that the words name, if they name one. */
    public Optional<Command<?>> find(List<String> words) {
        return Optional.ofNullable(resolve(words).command());
    }

    public Call parse(List<String> words) {
        Resolved resolved = resolve(words);
        Command<?> command = resolved.command();
        if (command == null) {
            throw unknown(resolved);
        }
        return new Call(command, command.syntax().parse(resolved.rest()));
    }

    /** Runs a whole command line, prints its outcome to the caller's console, and gives the exit status. */
    public int execute(List<String> words, Caller caller) {
        return execute(words, caller, call -> Optional.of(call.run(caller))).orElseThrow();
    }

    /** Like {@link #execute}; empty, with nothing printed, if the command needs the caller's own process after all. */
    public Optional<Integer> executeInDaemon(List<String> words, Caller caller) {
        return execute(words, caller, call -> call.command().runInDaemon(call.arguments(), caller));
    }

    /** Whether the words only print help. */
    public static boolean asksForHelp(List<String> words) {
        return words.isEmpty()
                || options(words).contains(Syntax.HELP)
                || options(words).contains("-h");
    }

    public static boolean asksForJson(List<String> words) {
        return options(words).contains(Syntax.JSON);
    }

    private static List<String> options(List<String> words) {
        return words.stream()
                .takeWhile(word -> !word.equals(Syntax.END_OF_OPTIONS))
                .toList();
    }

    private Optional<Integer> execute(List<String> words, Caller caller, Function<Call, Optional<Reply>> run) {

        boolean help = asksForHelp(words);
        return new Envelope(caller.console(), asksForJson(words), options(words).contains(Syntax.DEBUG))
                .print(() -> help ? Optional.of(help(resolve(words))) : run.apply(parse(words)))
                .map(ExitStatus::code);
    }

    private Resolved resolve(List<String> words) {
        String name = "";
        String unknownWord = null;
        List<String> rest = new ArrayList<>();
        int next = 0;
        while (next < words.size() && (name.isEmpty() || groups.contains(name))) {
            String word = words.get(next);
            String longer = name.isEmpty() ? word : name + " " + word;
            if (Syntax.isOption(word)) {
                int end = Math.min(words.size(), next + (takesValue(name, word) ? 2 : 1));
                rest.addAll(words.subList(next, end));
                next = end;
            } else if (groups.contains(longer) || commands.containsKey(longer)) {
                name = longer;
                next++;
            } else {
                unknownWord = word;
                break;
            }
        }
        rest.addAll(words.subList(next, words.size()));
        return new Resolved(name, commands.get(name), rest, unknownWord);
    }

    /** Options may stand before the verb, so the group's commands say whether the next word is a value. */
    private boolean takesValue(String group, String option) {
        return !List.of(Syntax.JSON, Syntax.DEBUG, Syntax.HELP).contains(option)
                && under(group).anyMatch(command -> command.syntax().takesValue(option));
    }

    private Stream<Command<?>> under(String group) {
        return commands.values().stream()
                .filter(command -> group.isEmpty() || command.verb().name().startsWith(group + " "));
    }

    /** The words that can follow a group's name. */
    private List<String> wordsAfter(String group) {
        return under(group)
                .map(command ->
                        command.verb().name().substring(group.length()).strip().split(" ")[0])
                .distinct()
                .toList();
    }

    private PlumbException unknown(Resolved resolved) {
        String typed = ("plumb " + resolved.name()).strip();
        List<String> valid = wordsAfter(resolved.name());
        String word = resolved.unknownWord();
        return word == null
                ? PlumbException.usage(
                        "BAD_USAGE",
                        "'" + typed + "' needs a command.",
                        "Add one of: " + String.join(", ", valid) + ".")
                : PlumbException.usage(
                        "UNKNOWN_COMMAND",
                        "'" + typed + "' has no command '" + word + "'.",
                        Names.suggest(word, valid));
    }

    private Help help(Resolved resolved) {
        Command<?> command = resolved.command();
        String group = resolved.name();
        if (command == null && resolved.unknownWord() != null) {
            throw unknown(resolved);
        }
        if (!group.isEmpty() && !groups.contains(group)) {
            return new Help(requireNonNull(command).syntax().help());
        }
        String prefix = group.isEmpty() ? "" : group + " ";
        var text = new StringBuilder(command == null ? "" : command.syntax().help() + "\n");
        text.append("Usage: plumb ").append(prefix).append("COMMAND [--json] [--help]\n\n");
        for (String word : wordsAfter(group)) {
            Command<?> leaf = commands.get(prefix + word);
            String summary = leaf != null ? leaf.verb().summary() : String.join(", ", wordsAfter(prefix + word));
            text.append("  %-12s %s\n".formatted(word, summary));
        }
        return new Help(text.toString());
    }
}
