package dev.plumbline.workflow.plan;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.plan.PlanFile;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.plan.Ledger;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Checkout;
import dev.plumbline.workflow.store.Layout;
import dev.plumbline.workflow.store.Saved;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Ends a plan that ran alone: its branch becomes the tasks' own commits, and one more with the ledger and the ticks. */
public record PlanDelivery(Change change) {

    public void perform() {
        if (!change.pendingEdits().isEmpty()) {
            throw new PlumbException(
                    "CHANGESET_DRIFT",
                    "The worktree has edits that no task made.",
                    "Undo them, or take them in with 'plumb changeset seal'.");
        }
        ChangeState delivered =
                change.machine().decide(change.state(), new Event.Passed()).state();
        Layout layout = change.layout();
        var source = new PlanSource(change);
        String head = requireNonNull(delivered.execution().head());
        Checkout checkout = change.cleanCheckout();
        checkout.switchTo(head, head);
        Map<String, String> files = new HashMap<>(Map.of(
                layout.record(),
                Yaml.write(delivered),
                layout.ledger(),
                new Ledger(source.name(), delivered.execution()).markdown()));
        Path plan = checkout.folder().resolve(source.name()).normalize();
        if (plan.startsWith(checkout.folder())
                && Files.isRegularFile(plan, LinkOption.NOFOLLOW_LINKS)
                && TextFiles.read(plan).equals(source.text())) {
            files.put(
                    source.name(),
                    PlanFile.ticked(TextFiles.readExact(plan), source.name(), Closing.doneIds(delivered.execution())));
        }
        Path log = change.worktree().folder().resolve(layout.log());
        if (Files.exists(log)) {
            files.put(layout.log(), TextFiles.read(log));
        }
        files.forEach((path, text) -> {
            AtomicFiles.write(checkout.folder().resolve(path), text);
            checkout.git().run("add", "--force", "--", path);
        });
        String message = "Record the ledger of " + change.id() + "\n\n" + Branch.trailer(layout) + "\n";
        change.moveTo(
                new Saved(checkout.commit(head, checkout.git().run("write-tree"), message, false), layout, delivered));
    }
}
