package dev.plumbline.workflow.store;

import dev.plumbline.core.files.Folders;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A change's commits. Every step is one checkpoint commit, so a kill leaves the last whole state. Agents can commit in
 * their worktree and so move the branch; a ref of our own says which commit is ours.
 */
public record Branch(Project project, String id) {
    static final String BRANCHES = "refs/heads/plumb/";
    static final String OWN_REFS = "refs/plumb/changes/";
    private static final String HISTORY = "refs/plumb/history/";
    private static final String PUSHING = "refs/plumb/pushing/";
    private static final String PUSHED = "refs/plumb/pushed/";
    static final String TRAILER = "Plumb-Change";

    public static String nameOf(String id) {
        return "plumb/" + id;
    }

    /** Ends a commit message, so that the record can be found from the commit alone. */
    public static String trailer(Layout layout) {
        return TRAILER + ": " + layout.folder();
    }

    public String ref() {
        return BRANCHES + id;
    }

    public Optional<String> tip() {
        return project.git().ask("rev-parse", "--verify", "-q", ref());
    }

    /**
     * A checkpoint is no commit of the user's: it runs no hook and is not signed. Delivery replaces them all.
     *
     * @param parents the last checkpoint, and then the tasks' new commits, so that those travel with the branch
     */
    String commit(String tree, Collection<String> parents, String subject, Layout layout) {
        return project.git()
                .feed(
                        subject + "\n\n" + trailer(layout) + "\n",
                        Stream.concat(
                                        Stream.of("commit-tree", "--no-gpg-sign", tree),
                                        parents.stream().flatMap(parent -> Stream.of("-p", parent)))
                                .toList())
                .strip();
    }

    /** Moves both refs in one transaction. An ended change has no agents, so its own ref stays only until it is published. */
    void moveTo(Saved saved) {
        String commit = saved.commit();
        String own = saved.hasEnded() && !saved.unpublished()
                ? "delete " + OWN_REFS + id
                : "update " + OWN_REFS + id + " " + commit;
        project.git().feed("update " + ref() + " " + commit + "\n" + own + "\n", List.of("update-ref", "--stdin"));
    }

    /** Keeps the commits that a ledger names, once delivery has replaced the checkpoints that lead to them. */
    void keepHistory(String checkpoint, int deliveries) {
        project.git().run("update-ref", HISTORY + id + (deliveries > 1 ? "." + deliveries : ""), checkpoint);
    }

    public void notePublished() {
        project.git().run("update-ref", "-d", OWN_REFS + id);
    }

    /** Before a push, so that a commit which arrives although the push seemed to fail is still known as ours. */
    public void notePushing(String commit) {
        project.git().run("update-ref", PUSHING + id, commit);
    }

    /** The remote was seen to have this commit, and all of it is part of the change here. */
    public void notePushed(String commit) {
        project.git().run("update-ref", PUSHED + id, commit);
    }

    public boolean hasPushed(String commit) {
        return pointsAt(PUSHED, commit);
    }

    /** Whether this commit on the remote may be replaced by the change's later state. */
    public boolean supersedes(String commit) {
        return hasPushed(commit) || pointsAt(PUSHING, commit);
    }

    private boolean pointsAt(String refs, String commit) {
        return project.git()
                .ask("rev-parse", "--verify", "-q", refs + id)
                .filter(commit::equals)
                .isPresent();
    }

    /** Removes the locks of a git that was killed while it moved our refs. Only the change's lock holder may call this. */
    void unlock() {
        Stream.of(ref(), OWN_REFS + id, HISTORY + id, PUSHING + id, PUSHED + id)
                .map(ref -> project.gitFolder().resolve(ref + ".lock"))
                .forEach(Folders::delete);
    }
}
