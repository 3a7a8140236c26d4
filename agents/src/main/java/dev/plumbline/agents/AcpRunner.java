package dev.plumbline.agents;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.process.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Any agent that speaks version 1 of the Agent Client Protocol on stdio. */
final class AcpRunner extends ProgramRunner {
    AcpRunner(Config.Runner config, Caller project) {
        super(
                Config.Runner.Kind.ACP,
                config,
                config.acp(),
                config.acp().argv(),
                "Set runner.acp.argv to an installed ACP agent, such as [opencode, acp],",
                project);
    }

    @Override
    public String describe() {
        var connection = new AcpConnection(
                new AgentProcess(new Program(argv(project.directory()), project), Duration.ZERO),
                (_, _) -> Optional.empty());
        var agent = new AtomicReference<@Nullable JsonNode>();
        AgentProcess.Ending ending;
        try {
            ending = connection.run(
                    () -> agent.set(connection.initialize().path("agentInfo")),
                    () -> {},
                    project.deadline(TIME_TO_DESCRIBE));
        } catch (AcpConnection.Refusal e) {
            throw new PlumbException(e.failure().diagnostic());
        }
        JsonNode info = agent.get();
        String command = String.join(" ", argv());
        if (info == null) {
            throw new PlumbException(
                    "AGENT_FAILED",
                    ("'" + command + "' did not answer as an ACP agent. " + Failures.exit(ending)).strip(),
                    "Add the argument that starts its ACP mode to runner.acp.argv.");
        }
        return (command + ", " + info.path("name").asString("ACP") + " "
                        + info.path("version").asString(""))
                .strip();
    }

    @Override
    AgentOutcome run(Attempt attempt, Deadline deadline) {
        AgentTask task = attempt.task();
        AgentProcess process = process(argv(task.packetFolder()), task, AcpDialects.variables(config, task));
        return new AcpSession(attempt, process, config.acp().mode()).run(deadline);
    }

    /** Gemini CLI does not ask before reading outside its folders; it refuses. */
    private List<String> argv(Path packetFolder) {
        return argv().stream()
                .map(word -> word.replace("{packet}", packetFolder.toString()))
                .toList();
    }
}
