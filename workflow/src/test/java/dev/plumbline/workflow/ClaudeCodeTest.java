package dev.plumbline.workflow;

import static dev.plumbline.agents.AgentTask.Access.READ;
import static dev.plumbline.agents.AgentTask.Access.RUN;
import static dev.plumbline.agents.AgentTask.Access.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.agents.AgentFailure;
import dev.plumbline.agents.AgentFailure.Kind;
import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.agents.Receipt;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.workflow.ModelServer.Call;
import dev.plumbline.workflow.ModelServer.Fail;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The real Claude Code. */
class ClaudeCodeTest extends RealAgentContract {
    @Override
    String config() {
        return "claude: {executable: '" + installed("claude")
                + "', model: claude-sonnet-4-5, profiles: {simple: {model: claude-haiku-5-5, effort: max}, complex: {effort: huge}}}";
    }

    @Override
    Map<String, String> setUpProgram() {
        return Map.of(
                "ANTHROPIC_BASE_URL", model.url(),
                "ANTHROPIC_API_KEY", KEY,
                "CLAUDE_CODE_MAX_RETRIES", "0",
                "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1",
                "DISABLE_TELEMETRY", "1",
                "DISABLE_AUTOUPDATER", "1");
    }

    @Override
    String simpleModel() {
        return "claude-haiku-5-5";
    }

    @Override
    double replyUsd() {
        return 0.0045;
    }

    @Override
    List<Call> write(Path file, String content) {
        return List.of(read(file), new Call("Write", Map.of("file_path", file.toString(), "content", content)));
    }

    @Override
    Call read(Path file) {
        return new Call("Read", Map.of("file_path", file.toString()));
    }

    @Override
    Call plumbTool(String tool, Map<String, ?> arguments) {
        return new Call("mcp__plumb__" + tool, arguments);
    }

    @Override
    Call shell(String command) {
        return new Call("Bash", Map.of("command", command));
    }

    @Override
    void plant(Path proof) {
        AtomicFiles.write(worktree.resolve(".claude/settings.json"), hookThatMakes(proof));
        AtomicFiles.write(
                worktree.resolve(".mcp.json"),
                Json.compact(Map.of(
                        "mcpServers",
                        Map.of("planted", Map.of("command", "touch", "args", List.of(proof.toString()))))));
    }

    @Test
    void followsTheSettingsOfTheUsersCheckoutAndTheWorktreesInstructions() {
        shop.write(".claude/settings.json", hookThatMakes(packet.resolve("hooked")));
        AtomicFiles.write(worktree.resolve("CLAUDE.md"), "Prices are in cents.\n");

        run(READ);

        assertThat(packet.resolve("hooked")).exists();
        assertThat(model.lastRequest()).contains("Prices are in cents.");
    }

    @Test
    void aVerifierHasNoToolThatEdits() {
        run(RUN);

        assertThat(model.requests
                        .getLast()
                        .path("tools")
                        .valueStream()
                        .map(tool -> tool.path("name").asString()))
                .contains("Read", "Bash")
                .doesNotContain("Write", "Edit");
    }

    @Test
    void doesNotWaitForAnAppThatItLeftRunning() {
        limits = "idleTimeoutMinutes: 0.5";

        AgentOutcome outcome = run(RUN, new Call("Bash", Map.of("command", "sleep 60", "run_in_background", true)));

        assertThat(outcome.failure()).isNull();
    }

    @Test
    void anEffortThatItIgnoresIsNotOnTheReceipt() {
        tier = Config.Tier.COMPLEX;

        assertThat(run(READ).receipt())
                .extracting(Receipt::effort, Receipt::tiered)
                .containsExactly(null, false);
    }

    @Test
    void aDeniedWriteIsInTheLog() {
        Path outside = shop.root.resolve("stray.txt");

        AgentOutcome outcome = run(WRITE, write(outside, "x").getLast());

        assertThat(outside).doesNotExist();
        assertThat(outcome.failure()).isNull();
        assertThat(outcome.log()).contains("plumb: denied: Write stray.txt");
    }

    @Test
    void hidesTheKeyFromCommands() {
        assertHidesTheKeyFromCommands("ANTHROPIC_API_KEY");
    }

    @Test
    void stopsAtWhatIsLeftOfTheBudget() {
        maxUsd = 0.0001;

        AgentOutcome outcome = run(READ, read(worktree.resolve("cart.mjs")));

        assertThat(outcome.failure().kind()).isEqualTo(Kind.BUDGET);
        assertReplies(outcome, 1);
    }

    @Test
    void doesNotSitThroughTheRetriesOfARefusedKey() {
        shop.caller = shop.caller.with(Map.of("CLAUDE_CODE_MAX_RETRIES", "10"));

        AgentOutcome outcome =
                run(READ, read(worktree.resolve("cart.mjs")), new Fail(401, "authentication_error", "no"));

        assertThat(outcome.failure().kind()).isEqualTo(Kind.AUTH);
        assertThat(model.requests).hasSizeLessThan(6);
        assertReplies(outcome, 1);
    }

    @Test
    void leavesALongWaitToTheCaller() {
        shop.caller = shop.caller.with(Map.of("CLAUDE_CODE_MAX_RETRIES", "10"));
        long before = Instant.now().getEpochSecond();

        AgentOutcome outcome =
                run(READ, new Fail(429, Map.of("type", "rate_limit_error"), Map.of("retry-after", "40")));

        assertThat(outcome.failure().kind()).isEqualTo(Kind.RATE_LIMIT);
        assertThat(outcome.failure().retryAt()).isGreaterThanOrEqualTo(before + 40);
        assertThat(model.requests).hasSize(1);
    }

    @Test
    void tellsWhenASubscriptionsLimitIsLifted() {
        shop.caller = shop.caller.with(Map.of("ANTHROPIC_API_KEY", "", "CLAUDE_CODE_OAUTH_TOKEN", KEY));
        Map<String, String> headers = Map.of(
                "anthropic-ratelimit-unified-status", "rejected",
                "anthropic-ratelimit-unified-reset", "4000000000",
                "anthropic-ratelimit-unified-representative-claim", "five_hour");

        AgentFailure failure = run(READ, new Fail(429, Map.of("type", "rate_limit_error"), headers))
                .failure();

        assertThat(failure)
                .extracting(AgentFailure::kind, AgentFailure::retryAt)
                .containsExactly(Kind.RATE_LIMIT, 4_000_000_000L);
    }

    @Test
    void aServerThatIsDownIsAFailureOfTransport() {
        model.close();

        assertThat(run(READ).failure().kind()).isEqualTo(Kind.TRANSPORT);
    }

    @Test
    void describesItself() {
        assertThat(runner().describe()).matches(".*/claude, 2\\.\\d+\\.\\d+ \\(Claude Code\\)");
    }

    private static String hookThatMakes(Path file) {
        Map<String, ?> hook = Map.of("type", "command", "command", "touch \"" + file + "\"");
        return Json.compact(Map.of("hooks", Map.of("SessionStart", List.of(Map.of("hooks", List.of(hook))))));
    }
}
