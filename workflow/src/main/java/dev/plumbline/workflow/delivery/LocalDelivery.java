package dev.plumbline.workflow.delivery;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Git;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Checkout;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Layout;
import dev.plumbline.workflow.store.Saved;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/**
 * Turns a reviewed change into one commit on its branch: code, tests, the updated specs and the archived change. It is
 * all prepared in the clean checkout and published by one ref update, so it can be interrupted and repeated.
 */
public record LocalDelivery(Change change) {
    /** Empty once delivered; else what must be checked again. */
    public Optional<Outcome> perform() {
        Checkout checkout = change.cleanCheckout();
        Git git = checkout.git();
        SpecStore specs = change.specsIn(checkout.folder());
        checkout.switchTo(change.base(), change.checkpoint());
        git.run("clean", "-ffdxq", "--", specs.changesFolder());
        untrackedTruth(git, specs)
                .forEach(path -> Folders.delete(checkout.folder().resolve(path)));

        List<String> specChanges = change.specPlanIn(checkout.folder()).summary();
        ChangeState delivered =
                change.machine().decide(change.state(), new Event.Passed()).state();
        AtomicFiles.write(checkout.folder().resolve(change.layout().record()), Yaml.write(delivered));
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        var archived =
                new Layout(specs.archive(change.id(), today, change.config().archive(), git.caller())
                        .folder());
        git.run("add", "--update");
        git.run("add", "--force", "--", specs.changesFolder());
        untrackedTruth(git, specs).forEach(path -> git.run("add", "--force", "--", path));
        String intended = git.run("write-tree");

        // The user's own commit, so that their hooks and signing apply.
        String commit =
                checkout.commit(change.base(), intended, CommitMessage.of(change.state(), specChanges, archived), true);
        List<Edit> byHooks = Edit.between(git, intended, commit).stream()
                .filter(edit -> !specs.isTruth(edit.path()) && !Layout.isWithin(edit.path(), archived.folder()))
                .toList();
        if (!byHooks.isEmpty()) {
            change.adopt(commit, byHooks);
            return Optional.of(Outcome.failed(
                    Step.GREEN,
                    List.of(Diagnostic.error(
                            Drift.CODE,
                            "A commit hook rewrote reviewed files: " + Drift.listed(byHooks),
                            "Its edits were kept, and are checked again."))));
        }
        change.moveTo(new Saved(commit, archived, delivered));
        return Optional.empty();
    }

    /** Ignored files count too: a spec is delivered whatever the project ignores. */
    private static List<String> untrackedTruth(Git git, SpecStore specs) {
        return git.fields("ls-files", "-z", "--others", "--exclude=node_modules/").stream()
                .filter(specs::isTruth)
                .toList();
    }
}
