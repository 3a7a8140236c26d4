package dev.plumbline.workflow.run;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.workflow.delivery.Publisher;
import dev.plumbline.workflow.delivery.Remote;
import dev.plumbline.workflow.delivery.Shipping;
import dev.plumbline.workflow.forge.Forge;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Halts;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Pinned;
import dev.plumbline.workflow.store.Project;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a delivered change up again, after people have reviewed it. */
public record Rework(Change change, @Nullable String advice) {

    /** The review's comments go to the implementer. The folder stays in the archive, and the specs stay merged. */
    public void resume(List<String> commandIds) {
        revive(Step.IMPLEMENTER, commandIds);
    }

    /** The specs are the base branch's again, the folder leaves the archive, and the planner gets the comments. */
    public void reopen(List<String> commandIds) {
        if (change.saved().hasEnded()) {
            revive(Step.PLANNER, commandIds);
        } else if (change.isArchived()) {
            change.accept(change.pendingEdits());
            var _ = change.apply(
                    "reopen",
                    List.of(
                            new Event.Tracked(change.state().delivery().handling(commandIds)),
                            new Event.Revived(Step.PLANNER, said().toList())));
        } else {
            throw new PlumbException(
                    "NOT_DELIVERED",
                    "The change " + change.id() + " is not in the archive.",
                    "Use 'plumb change resume' or 'plumb reject'.");
        }
        var shipping = new Shipping(change, false);
        shipping.unarchive();
        var _ = shipping.update();
    }

    private void revive(Step step, List<String> commandIds) {
        Project project = change.project();
        ChangeState state = change.state();
        if (state.position().status() != Status.DELIVERED || state.change().plan() != null) {
            throw new PlumbException(Halts.ended(state));
        }
        if (Files.exists(project.root().resolve(change.layout().record())) && !isCheckedOut()) {
            throw new PlumbException(
                    "CHANGE_MERGED", "The change " + change.id() + " is already merged.", "Start a new change.");
        }
        if (isCheckedOut()) {
            throw new PlumbException(
                    "BRANCH_CHECKED_OUT",
                    "Your checkout is on " + Branch.nameOf(change.id()) + ", which is about to move.",
                    "Switch to another branch first.");
        }
        Optional<Remote> remote = Remote.of(project);
        List<Forge.Comment> comments = remote.map(this::unhandledComments).orElse(List.of());
        var sync = new Sync(project);
        List<String> tips = Stream.concat(
                        remote.flatMap(host -> host.fetch(Branch.nameOf(change.id()))).stream(),
                        new Branch(project, change.id()).tip().stream())
                .filter(tip -> sync.hasOthersCommits(change, tip))
                .distinct()
                .toList();
        List<String> latest = tips.stream()
                .filter(tip -> tips.stream().allMatch(other -> project.git().isAncestor(other, tip)))
                .toList();
        if (latest.isEmpty() && !tips.isEmpty()) {
            throw new PlumbException(
                    "BRANCH_DIVERGED",
                    "The branch has different new commits here and on the remote.",
                    "Merge them on the branch first.");
        }
        List<Diagnostic> feedback =
                Stream.concat(said(), comments.stream().map(Rework::asFeedback)).toList();
        boolean onlyCatchesUp = feedback.isEmpty() && step == Step.IMPLEMENTER;
        if (onlyCatchesUp
                && latest.isEmpty()
                && new Shipping(change, false).movedBase().isEmpty()) {
            throw new PlumbException(
                    "NOTHING_TO_RESUME",
                    "The change has no new review comment, commit or base.",
                    "Say what should change with --comment.");
        }
        List<Event> events = List.of(
                new Event.Revived(onlyCatchesUp ? Step.DELIVERY : step, feedback),
                new Event.Learned(state.facts().resealed(change.seal(), List.of())),
                new Event.Tracked(state.delivery()
                        .handling(Stream.concat(
                                        commandIds.stream(), comments.stream().map(Forge.Comment::id))
                                .toList())));
        // In one checkpoint, because that moves the branch off the commits of others.
        change.assuming(events, () -> {
            List<Event> theirs = latest.stream()
                    .flatMap(tip -> sync.takeIn(change, tip).stream())
                    .toList();
            change.pin(Pinned.in(project));
            var _ = change.apply(step == Step.PLANNER ? "reopen" : "resume", theirs);
        });
    }

    private boolean isCheckedOut() {
        Project project = change.project();
        return project.git()
                .ask("symbolic-ref", "-q", "HEAD")
                .filter(new Branch(project, change.id()).ref()::equals)
                .isPresent();
    }

    /** Only from people with write access: anyone else could steer the agents. */
    private List<Forge.Comment> unhandledComments(Remote remote) {
        Forge forge = remote.forge();
        var writers = new Writers(forge);
        return new Publisher(remote, change.saved())
                .current().stream()
                        .flatMap(pull ->
                                Stream.concat(forge.comments(pull).stream(), forge.reviewComments(pull).stream()))
                        .filter(comment -> !change.state()
                                .delivery()
                                .publication()
                                .handled()
                                .contains(comment.id()))
                        .filter(comment -> !comment.body().isBlank()
                                && !PullTalk.isOursOrCommand(comment.body())
                                && writers.include(comment.author()))
                        .sorted(Comparator.comparing(Forge.Comment::created))
                        .toList();
    }

    private Stream<Diagnostic> said() {
        return Optional.ofNullable(advice).stream()
                .map(text -> new Diagnostic(Diagnostic.Severity.INFO, Event.Person.COMMENT, text, null, null));
    }

    private static Diagnostic asFeedback(Forge.Comment comment) {
        return new Diagnostic(
                Diagnostic.Severity.INFO,
                "REVIEW_COMMENT",
                comment.author() + ": " + comment.body(),
                comment.place(),
                null);
    }
}
