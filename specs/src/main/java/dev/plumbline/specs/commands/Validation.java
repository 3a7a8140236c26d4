package dev.plumbline.specs.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.specs.SpecStore;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to validate and how strictly: the arguments and the work that both validating commands share. */
record Validation(
        @Arg("A spec or an active change; without it, all of them") @Nullable
        String item,

        @Option("Every spec and active change") boolean all,
        @Option("Fail on warnings too") boolean strict) {
    record Checked(int specs, int changes) {}

    record Verdict(boolean valid, Checked checked, long errors, long warnings, List<Diagnostic> diagnostics)
            implements Reply {
        @Override
        public String text() {
            // Those of a failure are printed with it.
            return (valid ? Notes.text(diagnostics) : "") + "Checked " + Names.count(checked.specs(), "spec") + " and "
                    + Names.count(checked.changes(), "change") + ": " + Names.count(errors, "error") + ", "
                    + Names.count(warnings, "warning") + ".";
        }
    }

    Validation {
        if (all && item != null) {
            throw new IllegalArgumentException("Give an ITEM or --all, not both.");
        }
    }

    /** {@code more} gives another tool's diagnostics for the same items. */
    Reply run(Caller caller, BiFunction<SpecRoot, SpecRoot.Items, List<Diagnostic>> more) {
        Verdict found = judge(caller, more);
        if (!found.valid()) {
            throw new PlumbException(
                    ExitStatus.FAILED,
                    found.diagnostics(),
                    new Verdict(false, found.checked(), found.errors(), found.warnings(), List.of()));
        }
        return found;
    }

    Verdict judge(Caller caller, BiFunction<SpecRoot, SpecRoot.Items, List<Diagnostic>> more) {
        SpecRoot root = SpecRoot.find(caller);
        SpecRoot.Items items = item == null ? root.all() : root.named(item);
        SpecStore store = root.store();
        List<Diagnostic> ofSettings = item == null ? store.format().validateSettings() : List.of();
        Stream<Diagnostic> ofSpecs = items.specs().parallelStream().map(store::validateSpec).toList().stream()
                .flatMap(List::stream);
        // Not in the common pool: the JDK reports a child's exit there, so a worker that waits for one can wait for
        // ever.
        Stream<Diagnostic> ofPrograms = Stream.concat(
                store.validateChanges(items.changes(), caller).stream(), more.apply(root, items).stream());
        List<Diagnostic> found = Stream.concat(Stream.concat(ofSettings.stream(), ofSpecs), ofPrograms)
                .distinct()
                .toList();
        long errors = count(found, Diagnostic.Severity.ERROR);
        long warnings = count(found, Diagnostic.Severity.WARNING);
        // Errors last, where a terminal shows them.
        List<Diagnostic> sorted = found.stream()
                .sorted(Comparator.comparing(Diagnostic::severity).reversed())
                .toList();
        var checked = new Checked(items.specs().size(), items.changes().size());
        return new Verdict(errors == 0 && !(strict && warnings > 0), checked, errors, warnings, sorted);
    }

    private static long count(List<Diagnostic> found, Diagnostic.Severity severity) {
        return found.stream().filter(each -> each.severity() == severity).count();
    }
}
