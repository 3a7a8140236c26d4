package dev.plumbline.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.workflow.ModelServer.Call;
import dev.plumbline.workflow.ModelServer.Step;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

class ClaudeHostTest extends RealHostContract {
    @Override
    String target() {
        return "claude";
    }

    /** The user has allowed every plumb command, and is still asked about a gate. */
    @Override
    String program() {
        return "ANTHROPIC_BASE_URL=" + model.url() + " ANTHROPIC_API_KEY=made-up CLAUDE_CODE_MAX_RETRIES=0"
                + " CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 DISABLE_TELEMETRY=1 DISABLE_AUTOUPDATER=1"
                + " claude -p 'Go on with the change' --permission-mode default --allowedTools 'Bash(plumb approve:*)'";
    }

    @Override
    Call readSkill(String name) {
        return new Call("Skill", Map.of("skill", name));
    }

    @Override
    Call command(String line) {
        return new Call("Bash", Map.of("command", line));
    }

    @Override
    Call mcpTool(String name) {
        return new Call("mcp__plumb__" + name, Map.of());
    }

    @Override
    Call read(String file) {
        return new Call("Read", Map.of("file_path", file));
    }

    @Override
    Call write(String file, String content) {
        return new Call("Write", Map.of("file_path", file, "content", content));
    }

    @Override
    List<Supplier<Step>> delegate(String agent, Supplier<String> message) {
        return List.of(() -> new Call(
                "Agent",
                Map.of(
                        "subagent_type",
                        agent,
                        "description",
                        "A role",
                        "prompt",
                        message.get(),
                        "run_in_background",
                        false)));
    }

    @Override
    void assertLoaded(String seenByController, Map<String, JsonNode> toolsByRole) {
        assertThat(seenByController).contains("mcp__plumb__browser_goto");
        assertThat(toolsByRole
                        .get("reviewer")
                        .valueStream()
                        .map(tool -> tool.path("name").asString()))
                .containsExactlyInAnyOrder("Read", "Grep", "Glob");
    }
}
