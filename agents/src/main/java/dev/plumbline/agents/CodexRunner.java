package dev.plumbline.agents;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.RealPaths;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code codex exec}, in Codex's own sandbox. */
final class CodexRunner extends ProgramRunner {
    private final Config.Runner.Codex codex;

    CodexRunner(Config.Runner config, Caller project) {
        super(
                Config.Runner.Kind.CODEX,
                config,
                config.codex(),
                List.of(config.codex().executable()),
                "Install Codex (npm install -g @openai/codex), or name another agent under 'runner'",
                project);
        codex = config.codex();
    }

    @Override
    AgentOutcome run(Attempt attempt, Deadline deadline) {
        AgentTask task = attempt.task();
        AgentProcess process = process(argv(attempt), task, Map.of());
        process.send(hasOwnSettings(task) ? pointingToInstructions(task) : task.prompt());
        process.endInput();
        var events = new CodexEvents(attempt, codex.prices());
        return events.outcome(process.run(events::read, null, deadline));
    }

    private List<String> argv(Attempt attempt) {
        AgentTask task = attempt.task();
        List<String> argv = argv();
        argv.addAll(List.of("exec", "--json"));
        argv.addAll(sandbox(task));
        set(argv, "approval_policy", "never");
        // Else it reconnects for ever to a server that is down.
        set(argv, "features.unbounded_connection_retries", false);
        // Emptied, not excluded: a list of ours would replace the user's own exclusions.
        config.hiddenVariables().stream()
                .filter(name -> task.caller().variable(name).isPresent())
                .forEach(name -> set(argv, "shell_environment_policy.set." + name, ""));
        task.servers().forEach(server -> addServer(argv, server, task));
        if (hasOwnSettings(task)) {
            // As a table, because a dotted key would be split at the path's dots.
            String worktree =
                    Json.compact(RealPaths.of(task.caller().directory()).toString());
            argv.addAll(List.of("-c", "projects={" + worktree + "={trust_level=\"untrusted\"}}"));
        }
        Optional.ofNullable(attempt.route().model()).ifPresent(model -> argv.addAll(List.of("--model", model)));
        Optional.ofNullable(attempt.route().effort()).ifPresent(effort -> set(argv, "model_reasoning_effort", effort));
        attempt.earlierId().ifPresent(id -> argv.addAll(List.of("resume", id)));
        argv.add("-");
        return argv;
    }

    private List<String> sandbox(AgentTask task) {
        if (task.access() == AgentTask.Access.READ) {
            return List.of("--sandbox", "read-only");
        }
        if (!codex.sandbox()) {
            return List.of("--sandbox", "danger-full-access");
        }
        List<String> flags = new ArrayList<>(List.of("--sandbox", "workspace-write"));
        // Without it a command cannot even listen on loopback, as tests and the app must.
        set(flags, "sandbox_workspace_write.network_access", true);
        codex.writableFolders().stream()
                .map(folder -> folder.startsWith("~/")
                        ? task.caller().userHome().resolve(folder.substring(2))
                        : project.directory().resolve(folder))
                .filter(Files::isDirectory)
                .forEach(folder -> flags.addAll(List.of("--add-dir", folder.toString())));
        return flags;
    }

    private static void addServer(List<String> argv, McpServer server, AgentTask task) {
        String key = "mcp_servers." + server.name() + ".";
        set(argv, key + "command", server.program());
        set(argv, key + "args", server.arguments());
        // It hands a server only the variables that are named. Their values stay off the command line.
        set(argv, key + "env_vars", task.caller().environment().keySet());
        // Else its first turns go without the tools of a server that is slow to start.
        set(argv, key + "required", true);
        set(argv, key + "startup_timeout_sec", 120);
        // Else the policy "never" refuses each call.
        set(argv, key + "default_tools_approval_mode", "approve");
    }

    /** A role could have planted them, and a worktree inherits the trust that the user gave the project. */
    private static boolean hasOwnSettings(AgentTask task) {
        return Files.exists(task.caller().directory().resolve(".codex"));
    }

    /** A JSON string, number, boolean or list of them is also one in TOML. */
    private static void set(List<String> argv, String key, Object value) {
        argv.addAll(List.of("-c", key + "=" + Json.compact(value)));
    }
}
