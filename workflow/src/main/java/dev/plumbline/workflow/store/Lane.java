package dev.plumbline.workflow.store;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Where one task at a time is worked on, and the checkout in which that work is tested. */
public final class Lane {
    private final Checkout work;
    private final Worktree worktree;
    private final Checkout clean;

    /** Names the task whose files the worktree holds. */
    private final Path holder;

    Lane(Project project, Config config, Supplier<Layout> layout, Path folder) {
        work = new Checkout(project, config, folder.resolve("work"));
        worktree = new Worktree(work, null, layout, config);
        clean = new Checkout(project, config, folder.resolve("clean"));
        holder = folder.resolve("holder");
    }

    public Worktree worktree() {
        return worktree;
    }

    public Checkout clean() {
        return clean;
    }

    /**
     * Gives the worktree to a task, at {@code commit}; if the task already has it, its unfinished edits stay.
     *
     * @param needsSetUp whether a change to this path outdates the installed dependencies
     * @return why the dependencies could not be installed
     */
    public Optional<Diagnostic> take(String task, String commit, Predicate<String> needsSetUp) {
        if (!work.exists() || !Files.exists(holder) || !TextFiles.read(holder).equals(task)) {
            List<Edit> stale = work.exists() && Files.exists(holder) ? worktree.edits(commit) : null;
            Folders.delete(holder);
            if (stale == null || Edit.paths(stale).stream().anyMatch(needsSetUp)) {
                worktree.remove();
                var _ = worktree.open(commit);
            } else {
                worktree.restore(commit, stale);
                worktree.follow(commit);
            }
            AtomicFiles.write(holder, task);
        }
        return worktree.setUp(commit);
    }

    /** Commits {@code base} with the edits on top of {@code tip}, as the user would. Gives {@code tip} if that is no change. */
    public String commit(String base, String tip, List<Edit> edits, String subject) {
        String tree = worktree.tree(base, edits, List.of());
        if (tree.equals(work.git().run("rev-parse", tip + "^{tree}"))) {
            worktree.follow(tip);
            return tip;
        }
        return work.commit(tip, tree, subject, true);
    }

    void recover() {
        worktree.recover();
        clean.recover();
    }

    void remove() {
        worktree.remove();
        clean.remove();
    }
}
