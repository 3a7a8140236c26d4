package dev.plumbline.workflow.run;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.delivery.BaseBranch;
import dev.plumbline.workflow.delivery.Remote;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Changeset;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import dev.plumbline.workflow.store.Shelf;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Opens a change as its repository's host has it: with the progress of other machines, and with people's own commits. */
public record Sync(Project project) {

    /** A host that cannot be reached stops only what needs it, which is pushing. */
    public Change open(@Nullable String name) {
        var changes = new Changes(project);
        Optional<Remote> remote = Remote.of(project);
        Optional<String> there = Optional.empty();
        String id = name;
        try {
            if (remote.isPresent()) {
                id = name != null ? name : changes.find(null).id();
                there = Changes.isId(id) ? remote.get().fetch(Branch.nameOf(id)) : there;
            }
        } catch (PlumbException e) {
            if (!e.has("GIT_FAILED")) {
                throw e;
            }
            project.caller()
                    .console()
                    .progress("Going on without the remote's state: "
                            + e.diagnostics().getFirst().message());
        }
        Change change = changes.open(id);
        try {
            if (there.isPresent() && catchUp(change, there.get())) {
                change.close();
                change = changes.open(change.id());
            }
            if (there.isPresent() && !change.saved().hasEnded() && hasOthersCommits(change, there.get())) {
                var _ = change.apply("take in " + there.get().substring(0, 10), takeIn(change, there.get()));
            }
            return change;
        } catch (RuntimeException e) {
            change.close();
            throw e;
        }
    }

    /** Whether others have put commits on top of ours, up to {@code tip}, that are not yet part of the change. */
    boolean hasOthersCommits(Change change, String tip) {
        String known = change.state().delivery().publication().theirs();
        return !tip.equals(known)
                && !project.git().isAncestor(tip, change.checkpoint())
                && new Shelf(project)
                        .at(change.id(), tip)
                        .filter(ours -> !ours.commit().equals(tip))
                        .isPresent();
    }

    /** Stages their edits as a person's. Gives the events that have those checked, and have delivery build on their commits. */
    List<Event> takeIn(Change change, String tip) {
        Git git = project.git();
        Saved ours = new Shelf(project).at(change.id(), tip).orElseThrow();
        String known = change.state().delivery().publication().theirs();
        String start = known != null && git.isAncestor(ours.commit(), known) && git.isAncestor(known, tip)
                ? known
                : ours.commit();
        Set<String> oursSince = Set.copyOf(Edit.paths(change.editsBetween(start, change.checkpoint())));
        // What they merged in from the base branch comes with the next update.
        String merged = BaseBranch.of(project, change.state())
                .flatMap(onto -> git.ask("merge-base", onto.tip(), tip))
                .orElse(change.base());
        Set<String> fromBase = new HashSet<>(Edit.paths(Edit.between(git, change.base(), merged)));
        Edit.between(git, merged, tip).forEach(edit -> fromBase.remove(edit.path()));
        List<Edit> theirs = Changeset.between(project, ours.layout(), start, tip).edits().stream()
                .filter(edit -> !fromBase.contains(edit.path()))
                .toList();
        List<String> both =
                Edit.paths(theirs).stream().filter(oursSince::contains).toList();
        if (!both.isEmpty()) {
            throw diverged(
                    change,
                    "Commits on its branch edit " + String.join(", ", both) + ", as the change has since done.");
        }
        return new OwnEdits(change).adopt(tip, theirs);
    }

    /** Whether the change was moved to a later state that another machine pushed. */
    private boolean catchUp(Change change, String tip) {
        Git git = project.git();
        var branch = new Branch(project, change.id());
        Saved theirs = new Shelf(project)
                .at(change.id(), tip)
                .filter(saved -> saved.state()
                        .change()
                        .created()
                        .equals(change.state().change().created()))
                .orElse(null);
        if (theirs == null) {
            return false;
        }
        if (git.isAncestor(theirs.commit(), change.checkpoint()) || branch.supersedes(theirs.commit())) {
            branch.notePushed(theirs.commit());
            return false;
        }
        boolean nothingToLose =
                git.isAncestor(change.checkpoint(), theirs.commit()) || branch.hasPushed(change.checkpoint());
        boolean editedHere = change.saved().hasEnded()
                ? !branch.tip().equals(Optional.of(change.checkpoint()))
                : !change.pendingEdits().isEmpty();
        if (!nothingToLose || editedHere) {
            throw diverged(change, "It has gone on both here and on the remote.");
        }
        change.jumpTo(theirs);
        branch.notePushed(theirs.commit());
        return true;
    }

    private static PlumbException diverged(Change change, String cause) {
        return new PlumbException(
                "BRANCH_DIVERGED",
                "The change " + change.id() + " cannot be joined with its remote branch. " + cause
                        + " Nothing was overwritten.",
                "To go on from the remote, keep what you need of the local branch and delete it: 'git update-ref -d refs/heads/"
                        + Branch.nameOf(change.id()) + "'.");
    }
}
