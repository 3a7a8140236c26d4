package dev.plumbline.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.workflow.ModelServer.Call;
import dev.plumbline.workflow.ModelServer.Step;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

class CodexHostTest extends RealHostContract {
    @Override
    String target() {
        return "codex";
    }

    /** The sandbox is kept from the temporary folders, where the test's PLUMB_HOME lies. */
    @Override
    String program() {
        AtomicFiles.write(shell.file(".codex/config.toml"), """
                model = "scripted"
                model_provider = "scripted"
                check_for_update_on_startup = false
                analytics.enabled = false
                features.plugins = false
                sandbox_workspace_write = {exclude_slash_tmp = true, exclude_tmpdir_env_var = true}
                projects."%s".trust_level = "trusted"
                [model_providers.scripted]
                name = "scripted"
                base_url = "%s/v1"
                env_key = "OPENAI_API_KEY"
                request_max_retries = 0
                stream_max_retries = 0
                """.formatted(shell.file("shop"), model.url()));
        return "OPENAI_API_KEY=made-up codex exec --profile plumb --sandbox workspace-write 'Go on with the change'";
    }

    @Override
    Call readSkill(String name) {
        return read(".agents/skills/" + lastSeen("\\(file: r\\d/(" + name + "/SKILL.md)\\)"));
    }

    /** A login shell could reset PATH. */
    @Override
    Call command(String line) {
        return new Call("exec_command", Map.of("cmd", line, "login", false, "yield_time_ms", 30_000));
    }

    @Override
    Call mcpTool(String name) {
        return new Call("mcp__plumb/" + name, Map.of());
    }

    @Override
    Call read(String file) {
        return command("cat '" + file + "'");
    }

    @Override
    Call write(String file, String content) {
        return command("cat >'" + file + "' <<'END'\n" + content + "END");
    }

    @Override
    List<Supplier<Step>> delegate(String agent, Supplier<String> message) {
        return List.of(
                () -> new Call("multi_agent_v1/spawn_agent", Map.of("agent_type", agent, "message", message.get())),
                () -> new Call(
                        "multi_agent_v1/wait_agent", Map.of("targets", List.of(lastSeen("\"agent_id\":\"(.*?)\"")))));
    }

    @Override
    void assertLoaded(String seenByController, Map<String, JsonNode> toolsByRole) {
        assertThat(toolsByRole.get("controller").toString()).contains("mcp__plumb", "browser_goto", "plumb-surveyor");
    }
}
