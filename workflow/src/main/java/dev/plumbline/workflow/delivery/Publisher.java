package dev.plumbline.workflow.delivery;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.forge.Forge;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Saved;
import java.util.Optional;

/** Pushes a change and keeps its one pull request current. It goes by what the host has, so any part can be repeated. */
public record Publisher(Remote remote, Saved saved) {

    /** Pushes the branch, unless that would drop a commit that is not ours. */
    public void push() {
        Branch branch = new Branch(remote.project(), saved.id());
        Git git = remote.project().git();
        String name = Branch.nameOf(saved.id());
        String there = remote.fetch(name).orElse(null);
        if (there != null && git.isAncestor(saved.commit(), there)) {
            return;
        }
        if (there != null && !git.isAncestor(there, saved.commit()) && !branch.supersedes(there)) {
            throw new PlumbException(
                    "BRANCH_DIVERGED",
                    name + " has commits on " + remote.config().remote()
                            + " that this change does not have. Nothing was overwritten.",
                    "Run 'plumb change resume " + saved.id() + "' to take them in, then 'plumb run --change "
                            + saved.id() + "'.");
        }
        Optional.ofNullable(there).ifPresent(branch::notePushed);
        branch.notePushing(saved.commit());
        remote.push(saved.commit(), name, there);
        branch.notePushed(saved.commit());
    }

    /** The pull request of a change that is under way: a draft, made if there is none. */
    public Forge.PullRequest draft() {
        return current().orElseGet(() -> open(PullText.ofDraft(saved), true));
    }

    /** The pull request's address, once it has the delivered commit and its text. */
    public String deliver() {
        Forge forge = remote.forge();
        Branch branch = new Branch(remote.project(), saved.id());
        Optional<Forge.PullRequest> found = forge.find(Branch.nameOf(saved.id()));
        if (!saved.unpublished()
                && found.filter(pull -> pull.state() != Forge.State.OPEN).isPresent()) {
            return found.get().url();
        }
        Optional<Forge.PullRequest> existing = usable(found);
        push();
        boolean draft = saved.state().delivery().publication().keepDraft();
        PullText text = PullText.ofDelivered(remote.project(), saved, forge);
        Forge.PullRequest pull = existing.orElseGet(() -> open(text, draft));
        // A person may since have edited the text of a ready one.
        if (existing.isPresent() && (saved.unpublished() || (pull.draft() && !draft))) {
            pull = forge.update(pull, text.title(), text.body(), draft && pull.draft());
        }
        branch.notePublished();
        return pull.url();
    }

    /** The open one. Fails if people have closed or merged it. */
    public Optional<Forge.PullRequest> current() {
        return usable(remote.forge().find(Branch.nameOf(saved.id())));
    }

    private Optional<Forge.PullRequest> usable(Optional<Forge.PullRequest> found) {
        if (found.isEmpty() || found.get().state() == Forge.State.OPEN) {
            return found;
        }
        boolean deliveredBefore = saved.state().delivery().publication().deliveries() > (saved.unpublished() ? 1 : 0);
        if (found.get().state() == Forge.State.MERGED && !deliveredBefore) {
            // It was an earlier change's, which had the same name.
            return Optional.empty();
        }
        throw new PlumbException(
                "PULL_REQUEST_ENDED",
                found.get().url() + " is " + Names.of(found.get().state()) + ".",
                found.get().state() == Forge.State.MERGED
                        ? "Start a new change."
                        : "Reopen it there, or abandon the change.");
    }

    private Forge.PullRequest open(PullText text, boolean draft) {
        String base =
                BaseBranch.of(remote.project(), saved.state()).orElseThrow().name();
        return remote.forge().open(Branch.nameOf(saved.id()), base, text.title(), text.body(), draft);
    }
}
