package dev.plumbline.workflow.store;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.process.Brood;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Child;
import dev.plumbline.core.process.Git;
import dev.plumbline.core.process.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A git worktree of ours under {@code PLUMB_HOME}, with the project's dependencies installed in it. */
public final class Checkout {
    private final Project project;
    private final Config config;
    private final Path folder;
    private final Git git;
    private final Brood programs;

    Checkout(Project project, Config config, Path folder) {
        this.project = project;
        this.config = config;
        this.folder = folder;
        programs = new Brood(Digest.of(folder.toString()));
        // The ceiling: were the .git file lost, git must not settle on a repository further up.
        this.git = new Git(withoutTokens()
                .in(folder)
                .with(Map.of(
                        "GIT_CEILING_DIRECTORIES", String.valueOf(folder.getParent()), "GIT_LITERAL_PATHSPECS", "1")));
    }

    public Path folder() {
        return folder;
    }

    public Git git() {
        return git;
    }

    /** For the project's own programs. */
    public Caller caller() {
        return programs.adopt(withoutTokens().in(folder));
    }

    /** Tests and hooks run code that agents wrote, so they never get the token that delivery uses. */
    private Caller withoutTokens() {
        return project.caller()
                .without(
                        config.repo().adapter() == Config.Repo.Host.LOCAL
                                ? Set.of()
                                : config.repo().tokenVariables());
    }

    /** Ends whatever agents, tests or the app have left running here. */
    public void endPrograms() {
        programs.end();
    }

    /** Clears what a killed run left in the way. Only the change's lock holder may call this. */
    void recover() {
        if (Files.exists(folder)) {
            endPrograms();
        }
        if (exists()) {
            git.ask("rev-parse", "--absolute-git-dir").stream()
                    .flatMap(gitFolder -> Folders.list(Path.of(gitFolder)).stream())
                    .filter(file -> file.toString().endsWith(".lock"))
                    .forEach(Folders::delete);
        }
    }

    public boolean exists() {
        return Files.exists(folder.resolve(".git"));
    }

    /** Starts afresh with HEAD detached at {@code commit} and no file but the commit's. */
    void create(String commit) {
        remove();
        try (var _ = project.lockWorktrees()) {
            project.git()
                    .run(
                            "worktree",
                            "add",
                            "--quiet",
                            "--force",
                            "--force",
                            "--no-checkout",
                            "--detach",
                            folder.toString(),
                            commit);
        }
        git.run("read-tree", "--reset", "-u", commit);
    }

    /** The user's own kind of commit, signed if theirs are, and with their hooks if asked. The files here stay as they are. */
    public String commit(String parent, String tree, String message, boolean hooks) {
        if (!exists() || git.ask("update-ref", "--no-deref", "HEAD", parent).isEmpty()) {
            switchTo(parent, tree);
        }
        git.run("read-tree", "--reset", tree);
        git.feed(
                message,
                List.of("commit", "--quiet", "--cleanup=whitespace", hooks ? "--verify" : "--no-verify", "--file=-"));
        return git.run("rev-parse", "HEAD");
    }

    /** Makes the tracked files those of {@code tree}, on top of {@code base}. Other files stay. */
    public void switchTo(String base, String tree) {
        if (!exists() || git.ask("update-ref", "--no-deref", "HEAD", base).isEmpty()) {
            create(base);
        }
        git.run("read-tree", "--reset", "-u", tree);
    }

    boolean needsSetUp() {
        return config.testing().setup() != null || !config.worktree().copy().isEmpty();
    }

    /** Brings the user's ignored files along and runs {@code testing.setup}. Empty if that worked. */
    public Optional<Diagnostic> setUp() {
        for (Path file : Globs.of(config.worktree().copy()).find(project.root())) {
            Path copy = folder.resolve(Folders.relative(project.root(), file));
            Folders.create(requireNonNull(copy.getParent()));
            try {
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot copy " + file, e);
            }
        }
        return Optional.ofNullable(config.testing().setup())
                .map(this::run)
                .filter(setup -> !setup.succeeded())
                .map(setup -> Diagnostic.error(
                        "SETUP_FAILED",
                        "'" + config.testing().setup() + "' " + setup.ending() + " in a clean checkout:\n"
                                + Capture.tail(setup.output()),
                        "Make testing.setup work with only the committed files."));
    }

    /** How a command ended; it has no exit code if it was stopped for taking too long. */
    public record Ran(@Nullable Integer exitCode, String output) {
        public boolean succeeded() {
            return exitCode != null && exitCode == 0;
        }

        public String ending() {
            return exitCode == null ? "did not end within testing.timeoutMinutes" : "exited with status " + exitCode;
        }
    }

    /** Runs a command line from the config. CI is set so that test runners do not wait in watch mode. */
    public Ran run(String commandLine) {
        var output = new Capture();
        Deadline deadline =
                caller().deadline(Duration.ofMinutes(config.testing().timeoutMinutes()));
        try (Child child =
                Program.shell(caller().with(Map.of("CI", "true")), commandLine).start("", output, output)) {
            return new Ran(child.awaitInTime(deadline).orElse(null), output.text());
        }
    }

    void remove() {
        if (!Files.exists(folder)) {
            return;
        }
        endPrograms();
        try (var _ = project.lockWorktrees()) {
            // Drops git's note of this worktree alone; 'prune' would drop the user's unmounted ones too.
            var _ = project.git().ask("worktree", "remove", "--force", "--force", folder.toString());
        }
        // Git refuses one that is damaged, but drops its note once it is gone.
        if (Files.exists(folder)) {
            Folders.delete(folder);
            var _ = project.git().ask("worktree", "remove", "--force", "--force", folder.toString());
        }
    }
}
