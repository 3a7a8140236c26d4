package dev.plumbline.workflow.delivery;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Git;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Delivery;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Checkout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Moves a change onto the tip of its base branch, as a three-way merge. What does not merge is left marked, for a role to resolve. */
record Update(Change change, BaseBranch onto) {

    void perform() {
        Checkout checkout = change.cleanCheckout();
        Git git = checkout.git();
        String work = change.project()
                .git()
                .feed(
                        "Work",
                        List.of("commit-tree", "--no-gpg-sign", "-p", change.base(), change.checkpoint() + "^{tree}"))
                .strip();
        checkout.switchTo(onto.tip(), onto.tip());
        git.run("clean", "-ffdxq");
        Program.Output merge = git.attempt("", List.of("cherry-pick", "--no-commit", "--no-rerere-autoupdate", work));
        List<String> conflicted = new ArrayList<>(git.fields("diff", "--name-only", "-z", "--diff-filter=U"));
        if (!merge.succeeded() && conflicted.isEmpty()) {
            throw new PlumbException(
                    "GIT_FAILED",
                    "git cherry-pick failed: " + Capture.tail(merge.stderr()),
                    "Correct what git reports, then run again.");
        }
        git.run("add", "--update");
        var _ = git.ask("cherry-pick", "--quit");
        String tree = git.run("write-tree");
        List<Diagnostic> staleDeltas = deltaFaults(checkout);
        Map<String, String> conflicts = new TreeMap<>();
        conflicted.forEach(path -> conflicts.put(path, idOf(git, tree, path)));
        Map<String, String> evidence = new HashMap<>();
        if (!staleDeltas.isEmpty()) {
            conflicts.put(
                    change.layout().deltas(), idOf(git, tree, change.layout().deltas()));
            evidence.put(
                    change.layout().answerOf(Conflicts.DELTA_FAULTS),
                    staleDeltas.stream().map(Diagnostic::text).collect(joining("\n\n")));
        }
        Delivery delivery = change.state().delivery();
        // The planner will write its deltas anew, from the specs as they are now.
        ChangeState moved = change.state()
                .movedTo(onto.tip(), !staleDeltas.isEmpty())
                .with(delivery.with(new Delivery.Upkeep(delivery.upkeep().updates() + 1, true, conflicts)));
        change.replace("update to " + onto.name(), tree, change.layout(), moved, evidence);
    }

    private List<Diagnostic> deltaFaults(Checkout checkout) {
        try {
            var _ = change.specsIn(checkout.folder()).planIfAny(change.id());
            return List.of();
        } catch (PlumbException e) {
            return e.diagnostics();
        }
    }

    static String idOf(Git git, String tree, String path) {
        return git.ask("rev-parse", "--verify", "-q", tree + ":" + path).orElse("");
    }
}
