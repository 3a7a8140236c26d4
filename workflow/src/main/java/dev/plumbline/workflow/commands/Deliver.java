package dev.plumbline.workflow.commands;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.delivery.Checklist;
import dev.plumbline.workflow.delivery.Shipping;
import dev.plumbline.workflow.run.HostDriver;
import dev.plumbline.workflow.state.Halts;
import dev.plumbline.workflow.store.Change;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "deliver",
        summary = "Turn a verified and reviewed change into one commit and one pull request",
        details = "'plumb run' does this by itself. If it is interrupted, run it again.")
public record Deliver(
        Which which,
        @Option("Only evaluate the checklist") boolean check,
        @Option("Leave the pull request a draft") boolean keepDraft) {

    record Checked(
            boolean ready,
            List<Checklist.Item> checklist,
            @Nullable String movedBase) implements Reply {
        @Override
        public String text() {
            return checklist.stream()
                            .map(item -> (item.fault() == null ? "✓ " : "✗ ") + item.promise())
                            .collect(joining("\n"))
                    + (movedBase == null
                            ? ""
                            : "\n" + movedBase
                                    + " has moved, so delivery will first update the change and run its proof again.");
        }
    }

    public Reply run(Caller caller) {
        try (Change change = which.open(caller)) {
            return check ? evaluate(change) : new HostDriver(change).deliver(keepDraft);
        }
    }

    private static Checked evaluate(Change change) {
        if (change.saved().hasEnded()) {
            throw new PlumbException(Halts.ended(change.state()));
        }
        if (change.state().change().plan() != null) {
            throw PlumbException.usage("BAD_USAGE", "A plan has no checklist.", "See 'plumb plan ledger'.");
        }
        List<Checklist.Item> items = new Checklist(change).evaluate();
        List<Diagnostic> failures = Checklist.failures(items);
        var checked = new Checked(
                failures.isEmpty(),
                items,
                new Shipping(change, false).movedBase().orElse(null));
        if (!checked.ready()) {
            throw new PlumbException(ExitStatus.FAILED, failures, checked);
        }
        return checked;
    }
}
