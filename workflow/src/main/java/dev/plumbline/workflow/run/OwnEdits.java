package dev.plumbline.workflow.run;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Globs;
import dev.plumbline.workflow.proof.TestFiles;
import dev.plumbline.workflow.roles.Ownership;
import dev.plumbline.workflow.state.Delivery;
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
        refuseOffLimits(edits);
        return edits.isEmpty() ? List.of() : checks(edits, change.state().delivery());
    }

    /** The same for edits that came as commits, up to {@code tip}. */
    List<Event> adopt(String tip, List<Edit> edits) {
        refuseOffLimits(edits);
        change.worktree().restore(tip, edits);
        Delivery delivery = change.state().delivery().buildingOn(tip);
        return edits.isEmpty() ? List.of(new Event.Tracked(delivery)) : checks(edits, delivery);
    }

    private void refuseOffLimits(List<Edit> edits) {
        List<String> offLimits = edits.isEmpty()
                ? List.of()
                : Edit.paths(edits).stream()
                        .filter(new Ownership(change)::isOffLimits)
                        .toList();
        if (!offLimits.isEmpty()) {
            throw new PlumbException(
                    "WORKTREE_EDIT_REFUSED",
                    "On a change's branch, only delivery may change " + String.join(", ", offLimits) + ".",
                    "Undo that there. Change specs through the deltas, and the config in your own checkout.");
        }
    }

    private List<Event> checks(List<Edit> edits, Delivery delivery) {
        List<String> paths = Edit.paths(edits);
        var tracked = new Event.Tracked(delivery.editedByPeople(paths));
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
                    tracked,
                    new Event.Learned(change.facts().resealed(change.machine().files(), paths)));
        }
        return List.of(
                tracked,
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
