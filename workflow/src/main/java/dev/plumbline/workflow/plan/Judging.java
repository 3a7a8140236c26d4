package dev.plumbline.workflow.plan;

import dev.plumbline.agents.AgentTask;
import dev.plumbline.workflow.roles.Assignment;
import dev.plumbline.workflow.roles.Prompts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.store.Worktree;
import java.nio.file.Path;
import java.util.Optional;

/** What the loop's reading agents share. */
interface Judging extends Assignment {
    TaskContext context();

    @Override
    default String role() {
        return "reviewer";
    }

    @Override
    default AgentTask.Access access() {
        return AgentTask.Access.READ;
    }

    @Override
    default Worktree worktree() {
        return context().lane().worktree();
    }

    @Override
    default Optional<Outcome> prepare() {
        return context().prepareLane();
    }

    default Brief brief(String prompt, Path folder) {
        return new Brief(
                new Prompts(context().change()).of("roles/" + prompt + ".md"), TaskPacket.of(context(), this, folder));
    }
}
