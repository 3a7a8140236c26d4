package dev.plumbline.workflow.delivery;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.forge.Forge;
import dev.plumbline.workflow.store.Project;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The repository's host, and git's way there. The settings come from the user's checkout, never from a change's branch. */
public record Remote(Project project, Config.Repo config, Forge forge) {

    /** Empty for local delivery. */
    public static Optional<Remote> of(Project project) {
        Config.Repo config = project.repo();
        return Forge.of(config, project.git()).map(forge -> new Remote(project, config, forge));
    }

    /** The branch's tip there now; empty if it has no such branch. */
    public Optional<String> fetch(String branch) {
        fetchAll(branch);
        return project.git().ask("rev-parse", "--verify", "-q", tracking(branch));
    }

    /** Every branch whose name starts so. A pattern, unlike a name, is no error where nothing matches. */
    public void fetchAll(String prefix) {
        try (var _ = project.lock(".fetch")) {
            var _ = git().run(
                            "fetch",
                            "--quiet",
                            "--prune",
                            "--no-tags",
                            "--no-recurse-submodules",
                            "--no-write-fetch-head",
                            config.remote(),
                            "+refs/heads/" + prefix + "*:" + tracking(prefix) + "*");
        }
    }

    /** Replaces only {@code expected}, which is null where the branch must not exist yet. */
    void push(String commit, String branch, @Nullable String expected) {
        String ref = "refs/heads/" + branch;
        var _ = git().run(
                        "push",
                        "--quiet",
                        "--no-follow-tags",
                        "--force-with-lease=" + ref + ":" + requireNonNullElse(expected, ""),
                        config.remote(),
                        commit + ":" + ref);
    }

    /** What the host calls its main branch. */
    String defaultBranch() {
        Matcher head = Pattern.compile("ref: refs/heads/(\\S+)")
                .matcher(git().run("ls-remote", "--symref", config.remote(), "HEAD"));
        if (!head.find()) {
            throw new PlumbException(
                    "BASE_BRANCH_UNKNOWN",
                    "The remote has no default branch.",
                    "Push your main branch, or set repo.baseBranch.");
        }
        return head.group(1);
    }

    private String tracking(String branch) {
        return "refs/remotes/" + config.remote() + "/" + branch;
    }

    /** Where nobody can type a password, git must fail and not wait for one. */
    private Git git() {
        Caller caller = project.caller().with(forge.gitEnvironment());
        return new Git(caller.console().interactive() ? caller : caller.with(Map.of("GIT_TERMINAL_PROMPT", "0")));
    }
}
