package dev.plumbline.agents;

import dev.plumbline.core.Caller;
import dev.plumbline.core.config.Config;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one agent run is given.
 *
 * @param caller the worktree, and the environment with the role's {@code PLUMB_*} variables
 * @param prompt complete, so that it also serves where {@code resume} cannot be honoured
 * @param packetFolder outside the worktree; holds the packet and the files that it names
 * @param resume an earlier conversation to go on with, if this runner would use the same model and effort again
 * @param maxUsd what is left of the budget, for agents that can stop by themselves
 * @param servers whose tools the agent may use without asking
 */
public record AgentTask(
        Caller caller,
        String prompt,
        Path packetFolder,
        Access access,
        Config.Tier tier,
        @Nullable Conversation resume,
        @Nullable Double maxUsd,
        Listener listener,
        List<McpServer> servers) {
    public AgentTask(
            Caller caller,
            String prompt,
            Path packetFolder,
            Access access,
            Config.Tier tier,
            @Nullable Conversation resume,
            @Nullable Double maxUsd,
            Listener listener) {
        this(caller, prompt, packetFolder, access, tier, resume, maxUsd, listener, List.of());
    }

    public AgentTask with(McpServer server) {
        return new AgentTask(
                caller,
                prompt,
                packetFolder,
                access,
                tier,
                resume,
                maxUsd,
                listener,
                Stream.concat(servers.stream(), Stream.of(server)).toList());
    }

    public enum Access {
        READ,
        /** Reads, and runs commands, but has no tool that edits. */
        RUN,
        WRITE
    }

    /** Hears of a run while it lasts, on any thread. */
    public interface Listener {
        /** A short note on what the agent is doing now. */
        void activity(String note);

        /** As soon as the conversation has an id, so that a killed run can go on with it. */
        default void started(Conversation conversation) {}
    }
}
