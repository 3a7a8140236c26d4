package dev.plumbline.workflow.run;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Forms;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Gate;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Halts;
import dev.plumbline.workflow.state.Machine;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Pinned;
import dev.plumbline.workflow.store.Project;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What only a person may do to a change. Their own edits in a waiting worktree are kept, and checked again.
 *
 * @param commenter who gave the order in a pull request, where it was not the user here
 * @param comments the ids of the comments that gave it
 */
public record People(Change change, @Nullable String commenter, List<String> comments) {

    public People(Change change) {
        this(change, null, List.of());
    }

    /** Opens a change for a person's decision. */
    public static Change open(Caller caller, @Nullable String id) {
        refuseRole(caller);
        return new Sync(Project.find(caller)).open(id);
    }

    /** Opens a change, does what the person asked, and lets other machines know. */
    public static ChangeReport act(Caller caller, @Nullable String id, Consumer<People> action) {
        try (Change change = open(caller, id)) {
            action.accept(new People(change));
            new Handover(change).decided();
            return ChangeReport.idle(change);
        }
    }

    public static void refuseRole(Caller caller) {
        if (caller.isRole()) {
            throw new PlumbException(
                    "ROLE_FORBIDDEN", "A role cannot decide about a change.", "Finish your answer; a person decides.");
        }
    }

    /** Each answer is written like {@code Q1=B}. Where a form reaches the user, their agent's word is not taken. */
    public Effect decide(Gate gate, boolean approved, @Nullable String comment, List<String> answers) {
        var passedOn = new Event.Decided(gate, approved, person(comment, answers));
        Forms forms = change.project().caller().console().forms();
        if (forms == null) {
            return apply(passedOn);
        }
        var _ = change.machine().decide(change.state(), passedOn);
        GateView view = GateView.of(change, gate);
        return new GateForm(change, view, forms)
                .ask(comment, passedOn.person().answers())
                .orElseThrow(() -> new PlumbException(
                        ExitStatus.WAITING_FOR_PERSON,
                        List.of(Diagnostic.error(
                                "GATE_PENDING",
                                "The user was asked, and has not decided the " + Names.of(gate) + " gate.",
                                "Tell the user, and wait. In a terminal they can run '" + view.approve() + "'.")),
                        null));
    }

    Effect decideInPerson(Gate gate, boolean approved, @Nullable String comment, Map<String, String> answers) {
        return apply(new Event.Decided(
                gate, approved, new Event.Person(change.project().user(), true, comment, answers)));
    }

    private Effect apply(Event.Decided decision) {
        return change.apply(
                (decision.approved() ? "approve " : "reject ") + Names.of(decision.gate()), withOwnEdits(decision));
    }

    /** Also pins the config and the overrides anew, since a wrong one is a common reason to be stuck. */
    public void resume(@Nullable String comment, List<String> answers, @Nullable Integer returns) {
        if (change.saved().hasEnded()) {
            new Rework(change, comment).resume(comments);
            return;
        }
        var event = new Event.Resumed(person(comment, answers), returns);
        ChangeState resumed = change.machine().decide(change.state(), event).state();
        Pinned pinned = Pinned.in(change.project());
        if (!pinned.config().spec().equals(change.config().spec())) {
            throw new PlumbException(
                    "CONFIG_INVALID",
                    "'spec' cannot change while a change is under way.",
                    "Put it back, or start a new change.");
        }
        var _ = new Machine(pinned.config(), pinned.definitions().flows(), Changes.now(), "").phase(resumed);
        List<Event> events = withOwnEdits(event);
        change.pin(pinned);
        var _ = change.apply("resume", events);
    }

    public void reopen(@Nullable String comment) {
        new Rework(change, comment).reopen(comments);
    }

    /** Keeps all work on the branch, unchecked. */
    public void abandon() {
        var _ = change.machine().decide(change.state(), new Event.Abandoned());
        change.accept(change.pendingEdits());
        var _ = change.apply("abandon", List.of(new Event.Abandoned()));
    }

    /** Takes in the edits that a person made after the tests passed. */
    public void seal() {
        if (change.saved().hasEnded()) {
            throw new PlumbException(Halts.ended(change.state()));
        }
        if (!change.flow()
                .isBefore(change.flow().phaseOf(Step.GREEN), change.machine().phase(change.state()))) {
            throw new PlumbException(
                    "CHANGESET_UNSEALED",
                    "The tests have not passed yet, so there is nothing to seal.",
                    "Go on with 'plumb run'.");
        }
        var _ = change.apply("seal", new OwnEdits(change).adopt());
    }

    private Event.Person person(@Nullable String comment, List<String> answers) {
        Map<String, String> byId = new LinkedHashMap<>();
        for (String answer : answers) {
            String[] parts = answer.split("=", 2);
            if (parts.length < 2 || parts[1].isBlank()) {
                throw PlumbException.usage("BAD_USAGE", "'" + answer + "' is no answer.", "Write it like Q1=B.");
            }
            byId.put(parts[0].strip(), parts[1]);
        }
        Project project = change.project();
        return commenter != null
                ? new Event.Person(commenter, false, comment, byId)
                : new Event.Person(project.user(), project.caller().console().interactive(), comment, byId);
    }

    private List<Event> withOwnEdits(Event event) {
        List<Event> events = new ArrayList<>(List.of(event));
        var _ = change.machine().decide(change.state(), event);
        // A commenter has seen only what was pushed.
        if (commenter != null) {
            if (!change.pendingEdits().isEmpty()) {
                throw new PlumbException(
                        "GATE_VERSION_STALE",
                        "The worktree has edits that were not posted.",
                        "Decide where it is, with 'plumb approve'.");
            }
            events.add(new Event.Tracked(change.state().delivery().handling(comments)));
        } else if (change.state().position().status() != Status.ACTIVE) {
            // In an active change, pending edits are an interrupted agent's, and wait to be judged as that.
            events.addAll(new OwnEdits(change).adopt());
        }
        return events;
    }
}
