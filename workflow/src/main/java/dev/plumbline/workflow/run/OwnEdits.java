package dev.plumbline.workflow.run;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Globs;
import dev.plumbline.workflow.proof.TestFiles;
import dev.plumbline.workflow.roles.Ownership;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Layout;
import java.util.List;

/** Takes in what a person edited in the worktree. */
record OwnEdits(Change change) {

    /** Accepts the edits, and gives the events that have them checked. */
    List<Event> adopt() {
        List<Edit> edits = change.pendingEdits();
        List<String> paths = Edit.paths(edits);
        if (edits.isEmpty()) {
            return List.of();
        }
        List<String> offLimits =
                paths.stream().filter(new Ownership(change)::isOffLimits).toList();
        if (!offLimits.isEmpty()) {
            throw new PlumbException(
                    "WORKTREE_EDIT_REFUSED",
                    "In the worktree, only delivery may change " + String.join(", ", offLimits) + ".",
                    "Undo that there. Change specs through the deltas, and the config in your own checkout.");
        }
        Layout layout = change.layout();
        boolean deltas = paths.stream().anyMatch(path -> Layout.isWithin(path, layout.deltas()));
        if (deltas) {
            var _ = change.specPlanIn(change.worktree().folder());
        }
        change.accept(edits);
        List<String> tests = paths.stream().filter(TestFiles.of(change)::isTest).toList();
        boolean proofChanged = deltas || !tests.isEmpty() || paths.contains(layout.coverage());
        if (!proofChanged
                && change.facts().isVerified(change.seal())
                && paths.stream().allMatch(this::leavesVerdicts)) {
            return List.of(
                    new Event.Learned(change.facts().resealed(change.machine().files(), paths)));
        }
        return List.of(
                new Event.Learned(change.facts().withTesterFiles(tests)),
                new Event.Rewound(change.flow()
                        .phaseOf(proofChanged ? Step.RED : Step.GREEN)
                        .name()));
    }

    private boolean leavesVerdicts(String path) {
        return !Layout.isWithin(path, change.layout().folder())
                && Globs.of(change.config().changeset().nonInvalidating()).matches(path);
    }
}
