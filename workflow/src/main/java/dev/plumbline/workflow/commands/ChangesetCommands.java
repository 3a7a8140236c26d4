package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.Table;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.delivery.Drift;
import dev.plumbline.workflow.run.People;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Halts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changeset;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code plumb changeset}: the files that a change's verdicts hold for. */
public final class ChangesetCommands {

    @Verb(
            name = "changeset show",
            effect = Verb.Effect.READS,
            summary = "List a change's files and their digest",
            daemon = true)
    record Show(Which which) {}

    @Verb(name = "changeset verify", summary = "Check that the worktree holds what was verified and reviewed")
    record Verify(Which which) {}

    @Verb(
            name = "changeset seal",
            summary = "Take in your edits to a verified change",
            details =
                    "Documents (changeset.nonInvalidating) keep the verdicts and are disclosed; anything else is verified and reviewed again.")
    record Seal(Which which) {}

    record File(String path, String status, @Nullable String blob) {}

    record Shown(String digest, boolean verified, boolean reviewed, List<String> editedAfterReview, List<File> files)
            implements Reply {
        @Override
        public String text() {
            return Table.of(files.stream().map(file -> List.of(file.status(), file.path())))
                    + "digest " + digest.substring(0, 16) + ": "
                    + (reviewed ? "verified and reviewed" : verified ? "verified, not yet reviewed" : "not verified")
                    + (editedAfterReview.isEmpty()
                            ? ""
                            : "; edited after the review: " + String.join(", ", editedAfterReview));
        }
    }

    private ChangesetCommands() {}

    public static List<Command<?>> all() {
        return List.of(
                Command.of(Show.class, ChangesetCommands::show),
                Command.of(Verify.class, ChangesetCommands::verify),
                Command.of(Seal.class, ChangesetCommands::seal));
    }

    private static Reply show(Show arguments, Caller caller) {
        Project project = Project.find(caller);
        return describe(project, unfinished(arguments.which().find(project)));
    }

    private static Reply verify(Verify arguments, Caller caller) {
        try (Change change = arguments.which().open(caller)) {
            Shown shown = describe(change.project(), unfinished(change.saved()));
            Optional<Outcome> drift = Drift.check(change, change.facts().review() != null);
            if (drift.isPresent()) {
                Diagnostic found = drift.get().problems().getFirst();
                throw new PlumbException(
                        ExitStatus.FAILED,
                        List.of(
                                Diagnostic.error(
                                        found.code(),
                                        found.message(),
                                        "Undo the edits, or take them in with 'plumb changeset seal'; then go on with 'plumb run'.")),
                        shown);
            }
            return shown;
        }
    }

    private static Reply seal(Seal arguments, Caller caller) {
        try (Change change = arguments.which().open(caller)) {
            new People(change).seal();
            return describe(change.project(), change.saved());
        }
    }

    /** Delivery adds the specs and moves the folder, so a delivered commit has another digest by design. */
    private static Saved unfinished(Saved saved) {
        if (saved.hasEnded()) {
            throw new PlumbException(Halts.ended(saved.state()));
        }
        return saved;
    }

    private static Shown describe(Project project, Saved saved) {
        Changeset changeset = Changeset.of(project, saved);
        Facts facts = saved.state().facts();
        String seal = changeset.seal();
        return new Shown(
                seal,
                facts.isVerified(seal),
                facts.isReviewed(seal),
                facts.review() == null ? List.of() : facts.review().editedAfter(),
                changeset.edits().stream()
                        .map(edit -> new File(edit.path(), edit.verb(), edit.after()))
                        .toList());
    }
}
