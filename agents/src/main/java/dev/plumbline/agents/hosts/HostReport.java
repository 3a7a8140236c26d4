package dev.plumbline.agents.hosts;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an install or uninstall did, or for a check would do.
 *
 * @param replaced copies of the user's files, as they were before {@code --force}
 */
public record HostReport(
        List<String> hosts,
        List<Change> changes,
        List<Extra> options,
        List<String> replaced,
        List<String> notes,
        List<Diagnostic> warnings)
        implements Reply {
    public enum Action {
        ADDED,
        UPDATED,
        REMOVED
    }

    public record Change(String file, Action action) {
        static Change of(String file, boolean existed, boolean exists) {
            return new Change(file, !existed ? Action.ADDED : exists ? Action.UPDATED : Action.REMOVED);
        }

        /** For a change that is not made. */
        Diagnostic asDifference() {
            String message = switch (action) {
                case ADDED -> "This file is missing.";
                case UPDATED -> "Plumbline's part of this file is missing or out of date.";
                case REMOVED -> "An earlier install left this file.";
            };
            return Diagnostic.error("HOST_OUTDATED", message, "Run 'plumb host install' without --check.")
                    .at(file);
        }
    }

    /** An option, which is {@code installed} if it was asked for and its files have it. */
    public record Extra(
            String host,
            String name,
            boolean installed,
            @Nullable String profile,
            String effect) {
        String text() {
            return host + " " + name + ": " + (installed ? "on" : "off")
                    + (profile == null ? "" : ", in the profile " + profile) + ". " + effect;
        }
    }

    @Override
    public String text() {
        return Console.printable(Stream.of(
                        Stream.of(hosts.isEmpty() ? "No host is installed." : "hosts: " + String.join(", ", hosts)),
                        changes.stream().map(change -> "  %-8s %s".formatted(Names.of(change.action()), change.file())),
                        replaced.stream().map(copy -> "Your version is kept as " + copy),
                        Stream.concat(options.stream().map(Extra::text), notes.stream())
                                .map(line -> "- " + line),
                        warnings.stream().map(Diagnostic::text))
                .flatMap(Function.identity())
                .collect(joining("\n")));
    }
}
