package dev.plumbline.workflow.run;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.workflow.proof.TestFiles;
import dev.plumbline.workflow.roles.Ownership;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Gate;
import dev.plumbline.workflow.state.History;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Layout;
import dev.plumbline.workflow.store.Project;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What only a person may do to a change. Their own edits in a waiting worktree are kept, and checked again. */
public record People(Change change) {

    /** Opens a change for a person's decision. */
    public static Change open(Caller caller, @Nullable String id) {
        if (caller.isRole()) {
            throw new PlumbException(
                    "ROLE_FORBIDDEN", "A role cannot decide about a change.", "Finish your answer; a person decides.");
        }
        return new Changes(Project.find(caller)).open(id);
    }

    public Effect decide(Gate gate, boolean approved, @Nullable String comment) {
        Project project = change.project();
        var decision = new History.GateDecision(
                gate, approved, project.user(), project.caller().console().interactive(), Changes.now(), comment);
        return apply((approved ? "approve " : "reject ") + Names.of(gate), new Event.Decided(decision));
    }

    /** Also pins the config anew, since a wrong one is a common reason to be stuck. */
    public void resume(@Nullable String comment) {
        var _ = change.machine().decide(change.state(), new Event.Resumed(comment));
        String text = change.project().configText();
        if (!ConfigFile.parse(text).spec().equals(change.config().spec())) {
            throw new PlumbException(
                    "CONFIG_INVALID",
                    "'spec' cannot change while a change is under way.",
                    "Put it back, or start a new change.");
        }
        change.write(change.layout().pinnedConfig(), text);
        var _ = apply("resume", new Event.Resumed(comment));
    }

    /** Keeps all work on the branch, unchecked. */
    public void abandon() {
        var _ = change.machine().decide(change.state(), new Event.Abandoned());
        change.accept(change.pendingEdits());
        var _ = change.apply(change.id() + ": abandon", List.of(new Event.Abandoned()));
    }

    private Effect apply(String action, Event event) {
        List<Event> events = new ArrayList<>(List.of(event));
        var _ = change.machine().decide(change.state(), event);
        // In an active change, pending edits are an interrupted agent's, and wait to be judged as that.
        if (change.state().position().status() != Status.ACTIVE) {
            events.addAll(adoptEdits());
        }
        return change.apply(change.id() + ": " + action, events);
    }

    private List<Event> adoptEdits() {
        List<Edit> edits = change.pendingEdits();
        if (edits.isEmpty()) {
            return List.of();
        }
        List<String> offLimits = Edit.paths(edits).stream()
                .filter(new Ownership(change)::isOffLimits)
                .toList();
        if (!offLimits.isEmpty()) {
            throw new PlumbException(
                    "WORKTREE_EDIT_REFUSED",
                    "In the worktree, only delivery may change " + String.join(", ", offLimits) + ".",
                    "Undo that there. Change specs through the deltas, and the config in your own checkout.");
        }
        Layout layout = change.layout();
        if (Edit.paths(edits).stream().anyMatch(path -> Layout.isWithin(path, layout.deltas()))) {
            var _ = change.specPlanIn(change.worktree().folder());
        }
        change.accept(edits);
        List<String> tests =
                Edit.paths(edits).stream().filter(TestFiles.of(change)::isTest).toList();
        boolean proofChanged = !tests.isEmpty()
                || Edit.paths(edits).stream()
                        .anyMatch(path -> path.equals(layout.coverage()) || Layout.isWithin(path, layout.deltas()));
        return List.of(
                new Event.Learned(change.facts().withTesterFiles(tests)),
                new Event.Edited(proofChanged ? Step.RED : Step.GREEN));
    }
}
