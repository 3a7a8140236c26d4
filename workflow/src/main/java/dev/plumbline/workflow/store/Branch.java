package dev.plumbline.workflow.store;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.state.ChangeState;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A change's commits. Every step is one checkpoint commit, so a kill leaves the last whole state. Agents can commit in
 * their worktree and so move the branch; a ref of our own says which commit is ours.
 */
public record Branch(Git git, String id) {
    private static final String PREFIX = "plumb/";
    private static final String TRAILER = "Plumb-Change";

    /** One commit of ours, and the record in it. */
    public record Saved(String commit, Layout layout, ChangeState state) {}

    private record Versioned(int version) {}

    /** Every change that has a branch. */
    public static List<Saved> all(Git git) {
        return git.run("for-each-ref", "--format=%(refname:lstrip=3)", "refs/heads/" + PREFIX)
                .lines()
                .flatMap(id -> new Branch(git, id).load().stream())
                .toList();
    }

    public static String nameOf(String id) {
        return PREFIX + id;
    }

    /** Ends a commit message, so that the record can be found from the commit alone. */
    public static String trailer(Layout layout) {
        return TRAILER + ": " + layout.folder();
    }

    public String ref() {
        return "refs/heads/" + nameOf(id);
    }

    public boolean exists() {
        return resolves(ref());
    }

    public Optional<Saved> load() {
        if (!exists()) {
            return Optional.empty();
        }
        String tip = resolves(ownRef()) ? ownRef() : ref();
        String format = "--format=%H %(trailers:key=" + TRAILER + ",valueonly)";
        String[] found = git.run("log", "-1", "--no-show-signature", "--grep=^" + TRAILER + ": ", format, tip, "--")
                .strip()
                .split(" ", 2);
        if (found.length < 2) {
            return Optional.empty();
        }
        var layout = new Layout(found[1].lines().toList().getLast());
        return git.ask("cat-file", "blob", found[0] + ":" + layout.record())
                .map(text -> new Saved(found[0], layout, parse(text, layout)))
                .filter(saved -> saved.state().change().id().equals(id));
    }

    /** A checkpoint is no commit of the user's: it runs no hook and is not signed. Delivery replaces them all. */
    String commit(String tree, String parent, String subject, Layout layout) {
        return git.feed(
                        subject + "\n\n" + trailer(layout) + "\n",
                        List.of("commit-tree", "--no-gpg-sign", "-p", parent, tree))
                .strip();
    }

    /** Moves both refs in one transaction. An ended change has no agents, and so no need of our own ref. */
    void moveTo(String commit, boolean ended) {
        String own = ended ? "delete " + ownRef() : "update " + ownRef() + " " + commit;
        git.feed("update " + ref() + " " + commit + "\n" + own + "\n", List.of("update-ref", "--stdin"));
    }

    /** Removes the locks of a git that was killed while it moved our refs. Only the change's lock holder may call this. */
    void unlock() {
        git.run("rev-parse", "--path-format=absolute", "--git-path", ref() + ".lock", "--git-path", ownRef() + ".lock")
                .lines()
                .map(Path::of)
                .forEach(Folders::delete);
    }

    private boolean resolves(String name) {
        return git.ask("rev-parse", "--verify", "-q", name).isPresent();
    }

    private String ownRef() {
        return "refs/plumb/changes/" + id;
    }

    private static ChangeState parse(String text, Layout layout) {
        var yaml = new Yaml(text, layout.record(), "CHANGE_RECORD_INVALID");
        if (yaml.ignoringUnknownKeys(Versioned.class).version() > ChangeState.VERSION) {
            throw new PlumbException(yaml.error(null, "A newer Plumbline wrote this change.", "Upgrade Plumbline."));
        }
        return yaml.as(ChangeState.class);
    }
}
