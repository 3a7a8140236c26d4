package dev.plumbline.workflow.delivery;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Git;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Delivery;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Checkout;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Layout;
import dev.plumbline.workflow.store.Shelf;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/**
 * Turns a reviewed change into one commit on its branch: code, tests, the updated specs and the archived change. It is
 * all prepared in the clean checkout and takes effect by one ref update, so it can be interrupted and repeated.
 */
record DeliveryCommit(Change change, boolean keepDraft) {

    /** Empty once delivered; else what must be checked again. */
    Optional<Outcome> perform() {
        Checkout checkout = change.cleanCheckout();
        SpecStore specs = change.specsIn(checkout.folder());
        String commit = madeBeforeKill().orElseGet(() -> make(specs));
        List<Edit> byHooks = Edit.between(checkout.git(), change.checkpoint(), commit).stream()
                .filter(edit -> !specs.isTruth(edit.path()) && !Layout.isWithin(edit.path(), specs.changesFolder()))
                .toList();
        if (!byHooks.isEmpty()) {
            change.adopt(commit, byHooks);
            Delivery delivery = change.state().delivery().editedByPeople(Edit.paths(byHooks));
            return Optional.of(Outcome.failed(
                            Step.GREEN,
                            List.of(Diagnostic.error(
                                    Drift.CODE,
                                    "A commit hook rewrote reviewed files: " + Drift.listed(byHooks),
                                    "Its edits were kept, and are checked again.")))
                    .after(new Event.Tracked(delivery)));
        }
        change.moveTo(new Shelf(change.project())
                .at(change.id(), commit)
                .orElseThrow(() -> new PlumbException(
                        "GIT_FAILED",
                        "A commit hook removed the line that says where the change's record is.",
                        "Make the hook keep the message's trailers.")));
        return Optional.empty();
    }

    /** Names what is delivered, so that a repeat finds the commit and does not run the user's hooks or ask for their signature again. */
    private String intentKey() {
        return "Plumb-Intent-Key: " + change.id() + ":"
                + Digest.of(change.checkpoint() + keepDraft).substring(0, 16);
    }

    private Optional<String> madeBeforeKill() {
        Checkout checkout = change.cleanCheckout();
        return Optional.of(checkout)
                .filter(Checkout::exists)
                .flatMap(_ -> checkout.git().ask("log", "-1", "--no-show-signature", "--format=%H%n%B"))
                .filter(head -> head.lines().anyMatch(intentKey()::equals))
                .flatMap(head -> head.lines().findFirst());
    }

    private String make(SpecStore specs) {
        Checkout checkout = change.cleanCheckout();
        Git git = checkout.git();
        checkout.switchTo(change.base(), change.checkpoint());
        git.run("clean", "-ffdxq", "--", specs.changesFolder());
        untrackedTruth(git, specs)
                .forEach(path -> Folders.delete(checkout.folder().resolve(path)));
        List<String> specChanges = change.specPlanIn(checkout.folder()).summary();

        Delivery delivery = change.state().delivery();
        LocalDate date = Optional.ofNullable(delivery.publication().archived())
                .map(LocalDate::parse)
                .orElse(LocalDate.now(ZoneId.systemDefault()));
        ChangeState delivered = change.machine()
                .decide(change.state().with(delivery.delivered(date, keepDraft, specChanges)), new Event.Passed())
                .state();
        AtomicFiles.write(checkout.folder().resolve(change.layout().record()), Yaml.write(delivered));
        var archived =
                new Layout(specs.archive(change.id(), date, change.config().archive(), git.caller())
                        .folder());
        git.run("add", "--update");
        git.run("add", "--force", "--", specs.changesFolder());
        untrackedTruth(git, specs).forEach(path -> git.run("add", "--force", "--", path));

        // The user's own commit, so that their hooks and signing apply.
        String message = CommitMessage.of(delivered) + "\n" + intentKey() + "\n" + Branch.trailer(archived) + "\n";
        return checkout.commit(parent(), git.run("write-tree"), message, true);
    }

    /** The base; or else someone's commit on the branch, which must stay, merged with the base if that has moved. */
    private String parent() {
        Git git = change.project().git();
        String theirs = change.state().delivery().publication().theirs();
        if (theirs == null || git.isAncestor(change.base(), theirs)) {
            return requireNonNullElse(theirs, change.base());
        }
        return git.feed(
                        "Merge the base branch",
                        List.of("commit-tree", "-p", theirs, "-p", change.base(), change.base() + "^{tree}"))
                .strip();
    }

    /** Ignored files count too: a spec is delivered whatever the project ignores. */
    private static List<String> untrackedTruth(Git git, SpecStore specs) {
        return git.fields("ls-files", "-z", "--others", "--exclude=node_modules/").stream()
                .filter(specs::isTruth)
                .toList();
    }
}
