package dev.plumbline.agents;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Claude Code, headless. */
final class ClaudeRunner extends ProgramRunner {
    private static final String SHELL_SETUP = "CLAUDE_ENV_FILE";

    private final Config.Runner.Claude claude;

    ClaudeRunner(Config.Runner config, Caller project) {
        super(
                Config.Runner.Kind.CLAUDE,
                config,
                config.claude(),
                List.of(config.claude().executable()),
                "Install Claude Code (npm install -g @anthropic-ai/claude-code), or name another agent under 'runner'",
                project);
        claude = config.claude();
    }

    /**
     * Claude Code runs this file before each command. Its own CLAUDE_CODE_SUBPROCESS_ENV_SCRUB refuses to start
     * without bubblewrap.
     */
    static Map<String, String> hidingKeys(Config.Runner config, AgentTask task) {
        Path script = task.packetFolder().resolve("claude-env.sh");
        AtomicFiles.write(
                script,
                task.caller()
                                .variable(SHELL_SETUP)
                                .map(own -> ". " + PushGuard.quoted(own) + "\n")
                                .orElse("")
                        + config.hiddenVariables().stream()
                                .map(name -> "unset " + name + "\n")
                                .collect(joining()));
        return Map.of(SHELL_SETUP, script.toString());
    }

    @Override
    AgentOutcome run(Attempt attempt, Deadline deadline) {
        AgentTask task = attempt.task();
        var variables = new HashMap<>(hidingKeys(config, task));
        variables.put("CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD", "1");
        // After its answer it would wait for them to end, which an app never does. A command can still use "&".
        variables.put("CLAUDE_CODE_DISABLE_BACKGROUND_TASKS", "1");
        AgentProcess process = process(argv(attempt), task, variables);
        var events = new ClaudeEvents(attempt, process);
        String prompt = Files.exists(task.caller().directory().resolve("CLAUDE.md"))
                ? task.prompt()
                : pointingToInstructions(task);
        process.sendJson(Map.of("type", "user", "message", Map.of("role", "user", "content", prompt)));
        // After a signal it tells no cost; after this request it does.
        Runnable interrupt = () -> process.sendJson(
                Map.of("type", "control_request", "request_id", "stop", "request", Map.of("subtype", "interrupt")));
        return events.outcome(process.run(events::read, interrupt, deadline));
    }

    private List<String> argv(Attempt attempt) {
        AgentTask task = attempt.task();
        List<String> argv = argv();
        argv.addAll(List.of("-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"));
        argv.addAll(settings(task));
        argv.addAll(tools(task.access()));
        for (McpServer server : task.servers()) {
            // Otherwise the model is told only the tools' names, and needs a tool that it may lack to load them.
            var entry = Map.of("command", server.program(), "args", server.arguments(), "alwaysLoad", true);
            argv.addAll(List.of("--mcp-config", Json.compact(Map.of("mcpServers", Map.of(server.name(), entry)))));
            argv.addAll(List.of("--allowedTools", "mcp__" + server.name()));
        }
        Optional.ofNullable(attempt.route().model()).ifPresent(model -> argv.addAll(List.of("--model", model)));
        Optional.ofNullable(attempt.route().effort()).ifPresent(effort -> argv.addAll(List.of("--effort", effort)));
        attempt.earlierId().ifPresent(id -> argv.add("--resume=" + id));
        Stream.of(claude.maxBudgetUsd(), task.maxUsd())
                .filter(Objects::nonNull)
                .min(Double::compare)
                .ifPresent(usd -> argv.addAll(
                        List.of("--max-budget-usd", BigDecimal.valueOf(usd).toPlainString())));
        return argv;
    }

    /**
     * A role could plant hooks, permissions or MCP servers in the worktree, so the project's settings come from the
     * user's checkout. The worktree is named as an added folder only so that its CLAUDE.md is still read.
     */
    private List<String> settings(AgentTask task) {
        List<String> flags = new ArrayList<>(List.of("--strict-mcp-config", "--setting-sources", "user"));
        flags.addAll(List.of(
                "--add-dir",
                task.packetFolder().toString(),
                task.caller().directory().toString()));
        Path trusted = project.directory().resolve(".claude/settings.json");
        if (Files.isRegularFile(trusted)) {
            flags.addAll(List.of("--settings", trusted.toString()));
        }
        return flags;
    }

    private List<String> tools(AgentTask.Access access) {
        List<String> flags = new ArrayList<>(
                switch (access) {
                    case READ -> List.of("--permission-mode", "dontAsk", "--tools", "Read,Grep,Glob");
                    case RUN -> List.of("--permission-mode", "dontAsk", "--tools", "Read,Grep,Glob,Bash");
                    case WRITE -> List.of("--permission-mode", "acceptEdits");
                });
        if (access != AgentTask.Access.READ) {
            flags.addAll(List.of("--disallowedTools", "Bash(git push:*)"));
            claude.allowedTools().forEach(tool -> flags.addAll(List.of("--allowedTools", tool)));
        }
        return flags;
    }
}
