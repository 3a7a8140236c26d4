package dev.plumbline.workflow.store;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import dev.plumbline.specs.SettingsReader;
import dev.plumbline.specs.SpecStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The user's repository. Their checkout is only ever read.
 *
 * @param gitFolder the one that all its worktrees share
 */
public record Project(Git git, Path gitFolder) {
    /** Set by git for its hooks; with them, work meant for a worktree would land in the user's checkout. */
    private static final Set<String> CHECKOUT_VARIABLES = Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE");

    public static Project find(Caller caller) {
        var environment = new HashMap<>(caller.environment());
        environment.keySet().removeAll(CHECKOUT_VARIABLES);
        var cleared = new Caller(caller.directory(), environment, caller.console(), caller.cancellation());
        List<Path> folders = Git.locate(cleared, "--show-toplevel", "--git-common-dir");
        return new Project(new Git(cleared.in(folders.getFirst())), folders.getLast());
    }

    public Caller caller() {
        return git.caller();
    }

    public Path root() {
        return git.directory();
    }

    /** The config as it is in the checkout now, committed or not. */
    public String configText() {
        Path file = root().resolve(ConfigFile.PATH);
        if (!Files.exists(file)) {
            throw new PlumbException(
                    "CONFIG_MISSING", root() + " has no " + ConfigFile.PATH + ".", "Run 'plumb init'.");
        }
        return TextFiles.read(file);
    }

    /** Each is read once. Spec settings come from here, so that no edit in a checkout changes what counts as the truth. */
    SettingsReader filesOf(String commit) {
        Map<String, Optional<String>> known = new ConcurrentHashMap<>();
        return path -> known.computeIfAbsent(path, _ -> git.ask("cat-file", "-p", commit + ":" + path));
    }

    /** The specs in the user's checkout. */
    public SpecStore specs(Config config) {
        return SpecStore.open(root(), config.spec(), filesOf("HEAD"));
    }

    /** Where changes go. That is the user's to say, so it is never read from a change's branch. */
    public Config.Repo repo() {
        return ConfigFile.load(root()).repo();
    }

    public String head() {
        return git.ask("rev-parse", "--verify", "-q", "HEAD^{commit}")
                .orElseThrow(() -> new PlumbException(
                        "NO_COMMITS",
                        "The repository has no commit for a change to start from.",
                        "Commit your files first."));
    }

    /** The name that git will put on commits. */
    public String user() {
        String identity = git.ask("var", "GIT_COMMITTER_IDENT")
                .orElseThrow(() -> new PlumbException(
                        "GIT_IDENTITY_MISSING",
                        "Git does not know who you are, so it cannot commit.",
                        "Set user.name and user.email with 'git config'."));
        return identity.substring(0, identity.lastIndexOf('<')).strip();
    }

    /** Uncommitted paths, which a change does not see. Plumbline's own folder is read from here, so it does not count. */
    public List<String> uncommitted() {
        return git.fields("--no-optional-locks", "status", "--porcelain", "-z", "--no-renames").stream()
                .map(entry -> entry.substring("XY ".length()))
                .filter(path -> !path.startsWith(".plumb/"))
                .toList();
    }

    /** Git reads all its notes on worktrees when it adds or removes one, and fails on a note that is half written. */
    FileLock lockWorktrees() {
        return lock(".worktrees");
    }

    /** For a short step that two changes of this repository must not take at once. */
    public FileLock lock(String name) {
        Deadline deadline = caller().deadline(Duration.ofMinutes(5));
        return FileLock.acquire(home("locks").resolve(name), deadline)
                .orElseThrow(() -> new PlumbException(
                        "GIT_FAILED", "Another plumb does not finish its work in git.", "End it, and try again."));
    }

    /** This repository's folder of one kind under {@code PLUMB_HOME}, the same from each of its worktrees. */
    Path home(String kind) {
        Path named = gitFolder.endsWith(".git") ? requireNonNull(gitFolder.getParent()) : gitFolder;
        return caller().home(kind + "/" + named.getFileName() + "-"
                + Digest.of(gitFolder.toString()).substring(0, 8));
    }
}
