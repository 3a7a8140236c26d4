package dev.plumbline.workflow.store;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The checkout that agents work in. Its files are compared through an index of our own, so nothing that an agent does
 * to git there (commit, stash, assume-unchanged) hides an edit.
 */
public final class Worktree {
    /** Never part of a change, even where the project forgot to ignore it. */
    private static final List<String> LITTER =
            List.of("node_modules/", "__pycache__/", ".pytest_cache/", "*.egg-info/", ".DS_Store", ".plumb-*.tmp");

    private final Checkout checkout;
    /** Null for a lane, whose HEAD is detached. */
    private final @Nullable Branch branch;

    private final Supplier<Layout> layout;
    private final Globs notOfTheChange;
    private final Path index;
    private final Git indexed;

    /** Lists what setup left untracked. It is written last, so it also says that setup finished. */
    private final Path setupFiles;

    Worktree(Checkout checkout, @Nullable Branch branch, Supplier<Layout> layout, Config config) {
        this.checkout = checkout;
        this.branch = branch;
        this.layout = layout;
        notOfTheChange = Globs.of(Stream.concat(config.testing().reports().stream(), config.worktree().copy().stream())
                .toList());
        index = checkout.folder().resolveSibling("index");
        setupFiles = checkout.folder().resolveSibling("setup-files");
        indexed = new Git(checkout.git().caller().with(Map.of("GIT_INDEX_FILE", index.toString())));
    }

    public Path folder() {
        return checkout.folder();
    }

    public Caller caller() {
        return checkout.caller();
    }

    public void endPrograms() {
        checkout.endPrograms();
    }

    /**
     * Makes it usable after whatever ended the last run. Only the change's lock holder may call this.
     *
     * @return the edits to Plumbline's own files, which it has undone
     */
    List<Edit> open(String checkpoint) {
        recover();
        if (!checkout.exists() || !Files.exists(index)) {
            Folders.delete(setupFiles);
            checkout.create(checkpoint);
            indexed.run("read-tree", checkpoint);
            follow(checkpoint);
            return List.of();
        }
        List<Edit> ours = edits(checkpoint).stream()
                .filter(edit -> layout.get().isBookkeeping(edit.path()))
                .toList();
        restore(checkpoint, ours);
        return ours;
    }

    void recover() {
        checkout.recover();
        Folders.delete(Path.of(index + ".lock"));
    }

    public boolean isSetUp() {
        return Files.exists(setupFiles);
    }

    /** Installs the dependencies, once. */
    public Optional<Diagnostic> setUp(String checkpoint) {
        if (isSetUp()) {
            return Optional.empty();
        }
        if (!checkout.needsSetUp()) {
            AtomicFiles.write(setupFiles, "");
            return Optional.empty();
        }
        List<Edit> before = edits(checkpoint);
        Optional<Diagnostic> failure = checkout.setUp();
        List<Edit> made = edits(checkpoint).stream()
                .filter(edit -> !before.contains(edit))
                .toList();
        restore(
                checkpoint,
                made.stream()
                        .filter(edit -> failure.isPresent() || edit.before() != null)
                        .toList());
        if (failure.isEmpty()) {
            AtomicFiles.write(
                    setupFiles,
                    String.join(
                            "\0",
                            Edit.paths(made.stream()
                                    .filter(edit -> edit.before() == null)
                                    .toList())));
        }
        return failure;
    }

    /** How the files differ from {@code checkpoint} now. Ignored files count only in the change's folder. */
    public List<Edit> edits(String checkpoint) {
        indexed.run("read-tree", "--reset", checkpoint);
        indexed.run("add", "--update");
        Set<String> added = new TreeSet<>(untracked("--exclude-standard"));
        added.addAll(untracked("--", layout.get().folder()));
        if (Files.exists(setupFiles)) {
            List.of(TextFiles.read(setupFiles).split("\0")).forEach(added::remove);
        }
        // Before they are hashed, so that a copied .env never enters the object store.
        added.removeIf(notOfTheChange::matches);
        if (!added.isEmpty()) {
            indexed.feed(
                    String.join("\0", added) + "\0", List.of("update-index", "--add", "--replace", "-z", "--stdin"));
        }
        return Edit.inIndex(indexed, checkpoint).stream()
                .filter(edit -> !notOfTheChange.matches(edit.path()))
                .toList();
    }

    /** Gives the edited paths their content in {@code tree}. */
    public void restore(String tree, List<Edit> edits) {
        if (!edits.isEmpty()) {
            indexed.feed(
                    String.join("\0", Edit.paths(edits)),
                    List.of(
                            "restore",
                            "--source=" + tree,
                            "--staged",
                            "--worktree",
                            "--pathspec-from-file=-",
                            "--pathspec-file-nul"));
        }
    }

    /** The tree of {@code start} with the edits, and with the named files as they are in the worktree. */
    String tree(String start, List<Edit> edits, Collection<String> files) {
        indexed.run("read-tree", "--reset", start);
        if (!edits.isEmpty()) {
            indexed.feed(
                    edits.stream().map(Edit::indexInfo).collect(joining()),
                    List.of("update-index", "-z", "--index-info"));
        }
        if (!files.isEmpty()) {
            indexed.feed(
                    String.join("\0", files) + "\0",
                    List.of("update-index", "--add", "--remove", "--replace", "-z", "--stdin"));
        }
        return indexed.run("write-tree");
    }

    /** Lets the next agent's own 'git status' and 'git diff' start from the checkpoint. */
    void follow(String checkpoint) {
        if (branch == null) {
            checkout.git().run("update-ref", "--no-deref", "HEAD", checkpoint);
        } else {
            checkout.git().run("symbolic-ref", "HEAD", branch.ref());
        }
        // A courtesy: an index lock that a killed agent left must not stop the change.
        var _ = checkout.git().ask("read-tree", "--reset", checkpoint);
    }

    void remove() {
        // First, so that a half-removed worktree is made anew and not taken for an agent's deletions.
        Folders.delete(index);
        checkout.remove();
        Folders.delete(setupFiles);
    }

    private List<String> untracked(String... scope) {
        return indexed.fields(Stream.of(
                        Stream.of("ls-files", "-z", "--others"),
                        LITTER.stream().map(name -> "--exclude=" + name),
                        Stream.of(scope))
                .flatMap(Function.identity())
                .toArray(String[]::new));
    }
}
