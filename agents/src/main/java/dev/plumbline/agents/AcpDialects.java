package dev.plumbline.agents;

import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** What particular ACP agents need and the protocol cannot say. Other agents ignore all of it. */
final class AcpDialects {
    private static final String RETRIES = "CLAUDE_CODE_MAX_RETRIES";

    private AcpDialects() {}

    static Map<String, String> variables(Config.Runner config, AgentTask task) {
        var variables = new HashMap<>(ClaudeRunner.hidingKeys(config, task));
        // Claude's adapter does not tell of retries, and ten of them take three minutes even for a refused key.
        variables.put(RETRIES, task.caller().variable(RETRIES).orElse("4"));
        // OpenCode has no mode that asks, and would load plugins and permissions that a role has planted.
        variables.put(
                "OPENCODE_PERMISSION",
                Json.compact(Map.of(
                        "edit", task.access() == AgentTask.Access.WRITE ? "ask" : "deny",
                        "bash", task.access() == AgentTask.Access.READ ? "deny" : "ask")));
        variables.put("OPENCODE_DISABLE_PROJECT_CONFIG", "1");
        return variables;
    }

    /** The {@code _meta} of a session: Claude's adapter passes these options on to Claude Code. */
    static Map<String, ?> sessionOptions(AgentTask task) {
        Map<String, Object> options = new HashMap<>(Map.of("settingSources", List.of("user"), "strictMcpConfig", true));
        Optional.ofNullable(task.maxUsd()).ifPresent(usd -> options.put("maxBudgetUsd", usd));
        return Map.of("claudeCode", Map.of("options", options));
    }

    /** OpenCode's usage is that of the turn's last model request only. */
    static boolean countsWholeTurns(JsonNode agentInfo) {
        return !agentInfo.path("name").asString("").equalsIgnoreCase("OpenCode");
    }
}
