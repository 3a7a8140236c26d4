package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CODE;
import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.NARRATIVE;
import static dev.plumbline.workflow.Shop.NODE_TEST;
import static dev.plumbline.workflow.Shop.PLAN;
import static dev.plumbline.workflow.Shop.TESTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The real Claude Code CLI, with a made-up key, against a scripted model. */
class ClaudeCodeTest {
    private static final Path CLAUDE =
            Path.of("../target/tools/node_modules/.bin/claude").toAbsolutePath().normalize();

    private Shop shop;
    private ModelServer model;

    @BeforeEach
    void start(@TempDir Path temporary) throws IOException {
        assertThat(CLAUDE).as("scripts/test installs Claude Code").exists();
        model = new ModelServer(this::reply);
        shop = new Shop(temporary);
        shop.write(ConfigFile.PATH, CONFIG + "runner: {claude: {executable: '" + CLAUDE + "'}}");
        shop.caller = shop.caller.with(Map.of(
                "ANTHROPIC_BASE_URL", model.url(),
                "ANTHROPIC_API_KEY", "made-up",
                "CLAUDE_CODE_MAX_RETRIES", "0",
                "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1",
                "DISABLE_TELEMETRY", "1",
                "DISABLE_AUTOUPDATER", "1"));
    }

    @AfterEach
    void stop() {
        model.close();
    }

    @Test
    void takesARequestThroughTheWholeJob() {
        var report = (ChangeReport) shop.plumb("run", "Take 10 off orders of 100 or more.", "--change", ID);

        assertThat(report.status()).isEqualTo(Status.DELIVERED);
        assertThat(report.agentRuns()).isEqualTo(4);
        assertThat(report.costUsd()).isPositive();
        assertThat(shop.onBranch("cart.mjs")).contains("discounted");
        assertThat(lastRequestOf("Implementer").get("messages").toString())
                .as("it could run the tests")
                .contains("tests are green");
        JsonNode review = lastRequestOf("Reviewer");
        assertThat(review.get("tools")
                        .valueStream()
                        .map(tool -> tool.get("name").asString()))
                .contains("Read", "Grep", "Glob")
                .doesNotContain("Write", "Edit", "Bash");
        assertThat(review.get("messages").toString())
                .as("it could read the diff")
                .contains("+export const discounted");
    }

    @Test
    void aRefusedKeyIsAFailureAlthoughClaudeCallsItSuccess() {
        model.status = 401;

        assertThatThrownBy(() -> shop.plumb("run", "Anything"))
                .hasMessageContainingAll("AGENT_FAILED", "Claude Code says");
    }

    private List<Map<String, Object>> reply(JsonNode request) {
        String conversation = request.get("messages").toString();
        if (request.path("tools").isEmpty() || conversation.contains("\"tool_result\"")) {
            return List.of(
                    ModelServer.text("Finished.\n\n```yaml\n# plumb-result\nstatus: done\n" + NARRATIVE + "\n```"));
        }
        Path worktree = new Changes(Project.find(shop.caller)).worktreeOf(ID);
        if (conversation.contains("# Reviewer")) {
            Matcher diff = Pattern.compile("diff: (/.*?change\\.diff)").matcher(conversation);
            assertThat(diff.find()).isTrue();
            return List.of(ModelServer.toolUse("Read", Map.of("file_path", diff.group(1))));
        }
        boolean implementer = conversation.contains("# Implementer");
        Map<String, String> files = implementer ? CODE : conversation.contains("# Tester") ? TESTS : PLAN;
        List<Map<String, Object>> calls = new ArrayList<>();
        files.forEach((path, content) -> {
            String file = worktree.resolve(path).toString();
            if (implementer) {
                calls.add(ModelServer.toolUse("Read", Map.of("file_path", file)));
            }
            calls.add(ModelServer.toolUse("Write", Map.of("file_path", file, "content", content)));
        });
        if (implementer) {
            calls.add(ModelServer.toolUse("Bash", Map.of("command", NODE_TEST + " && echo tests are' 'green")));
        }
        return calls;
    }

    private JsonNode lastRequestOf(String role) {
        return model.requests.reversed().stream()
                .filter(request -> !request.path("tools").isEmpty()
                        && request.get("messages").toString().contains("# " + role))
                .findFirst()
                .orElseThrow();
    }
}
