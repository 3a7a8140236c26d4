package dev.plumbline.workflow.roles;

import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.store.Worktree;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An agent run that is due: what the agent is told, and how its work is judged. Both drivers use it alike. */
public interface Assignment {

    /** The instructions, and the data that they speak of. */
    record Brief(String instructions, Object packet) {}

    /**
     * What came back.
     *
     * @param run the id of the run
     * @param failure why there is no text; the agent's edits are judged all the same
     */
    record Answer(String run, String text, @Nullable Diagnostic failure) {}

    /** Names the piece of work. Its runs are counted, and share a conversation. */
    String job();

    String role();

    AgentTask.Access access();

    Config.Tier tier();

    Worktree worktree();

    /** Readies the worktree. Present if the agent cannot start. */
    Optional<Outcome> prepare();

    /** Files that exist only for this run are written to {@code folder}. */
    Brief brief(Path folder);

    Outcome judge(Answer answer);
}
