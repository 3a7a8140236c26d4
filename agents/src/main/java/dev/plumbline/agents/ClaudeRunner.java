package dev.plumbline.agents;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.process.Capture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Claude Code, headless. */
record ClaudeRunner(Config.Runner.Claude config, Caller project) implements Runner {
    @Override
    public String name() {
        return "claude";
    }

    @Override
    public void checkReady() {
        var _ = executable();
    }

    @Override
    public AgentOutcome run(AgentTask task, Deadline deadline) {
        var events = new ClaudeEvents(task.listener()::activity);
        var stderr = new Capture();
        Optional<Diagnostic> exit = AgentProcess.run(argv(task), task, events, stderr, deadline);
        return events.outcome(exit, stderr.text());
    }

    private List<String> argv(AgentTask task) {
        // Without --strict-mcp-config, a role could add an .mcp.json that the next role starts unasked.
        List<String> argv = new ArrayList<>(
                List.of(executable(), "-p", "--output-format", "stream-json", "--verbose", "--strict-mcp-config"));
        argv.addAll(List.of("--add-dir", task.packetFolder().toString()));
        if (task.access() == AgentTask.Access.READ) {
            argv.addAll(List.of("--permission-mode", "dontAsk", "--tools", "Read,Grep,Glob"));
        } else {
            argv.addAll(List.of("--permission-mode", "acceptEdits", "--disallowedTools", "Bash(git push:*)"));
            config.allowedTools().forEach(tool -> argv.addAll(List.of("--allowedTools", tool)));
        }
        if (config.model() != null) {
            argv.addAll(List.of("--model", config.model()));
        }
        if (config.maxBudgetUsd() != null) {
            argv.addAll(List.of("--max-budget-usd", config.maxBudgetUsd().toString()));
        }
        return argv;
    }

    private String executable() {
        return AgentProcess.find(
                project,
                config.executable(),
                "Install Claude Code (npm install -g @anthropic-ai/claude-code), or name another agent under 'runner' in "
                        + ConfigFile.PATH + ".");
    }
}
