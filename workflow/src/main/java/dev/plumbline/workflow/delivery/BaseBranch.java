package dev.plumbline.workflow.delivery;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.store.Project;
import java.util.Optional;
import java.util.function.Function;

/** The branch that a change is meant for, and its tip now. */
public record BaseBranch(String name, String tip) {

    /** The configured one, else the one that the change started from. Empty if a local change has neither any more. */
    public static Optional<BaseBranch> of(Project project, ChangeState state) {
        Optional<String> configured = Optional.ofNullable(project.repo().baseBranch());
        Optional<String> name =
                configured.or(() -> Optional.ofNullable(state.change().onto()));
        Optional<Remote> remote = Remote.of(project);
        Function<String, Optional<BaseBranch>> find = branch -> remote.map(host -> host.fetch(branch))
                .orElseGet(() -> project.git().ask("rev-parse", "--verify", "-q", "refs/heads/" + branch))
                .map(tip -> new BaseBranch(branch, tip));
        Optional<BaseBranch> found = name.flatMap(find);
        if (found.isEmpty() && configured.isPresent()) {
            throw new PlumbException(
                    "BASE_BRANCH_UNKNOWN",
                    "There is no branch '" + configured.get() + "'.",
                    "Push it, or correct repo.baseBranch.");
        }
        return found.or(() -> remote.map(Remote::defaultBranch).flatMap(find));
    }

    /** Whether it has commits that the change is not built on. */
    boolean hasMovedFrom(String base, Git git) {
        return !git.isAncestor(tip, base);
    }
}
