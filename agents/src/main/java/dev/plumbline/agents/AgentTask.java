package dev.plumbline.agents;

import dev.plumbline.core.Caller;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * What one agent run is given.
 *
 * @param caller the worktree, and the environment with the role's {@code PLUMB_*} variables
 * @param packetFolder outside the worktree; holds the packet and the files that it names
 * @param readOnly whether the role needs no tool that writes
 * @param activity takes short notes on what the agent is doing now
 */
public record AgentTask(Caller caller, String prompt, Path packetFolder, boolean readOnly, Consumer<String> activity) {}
