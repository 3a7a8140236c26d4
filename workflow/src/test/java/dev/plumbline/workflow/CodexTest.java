package dev.plumbline.workflow;

import static dev.plumbline.agents.AgentTask.Access.READ;
import static dev.plumbline.agents.AgentTask.Access.WRITE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.agents.AgentFailure;
import dev.plumbline.agents.AgentFailure.Kind;
import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.agents.Usage;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.workflow.ModelServer.Call;
import dev.plumbline.workflow.ModelServer.Fail;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The real Codex, in a project that the user trusts. */
class CodexTest extends RealAgentContract {
    @Override
    String config() {
        return "default: codex, codex: {executable: '" + installed("codex")
                + "', model: gpt-6.3-astra, profiles: {simple: {model: small-model, effort: max}},"
                + " prices: {gpt-6.3-astra: {input: 2, cachedInput: 0.5, output: 10}}}";
    }

    @Override
    Map<String, String> setUpProgram() {
        AtomicFiles.write(shop.caller.userHome().resolve(".codex/config.toml"), """
                model_provider = "scripted"
                check_for_update_on_startup = false
                analytics.enabled = false
                features.plugins = false
                [model_providers.scripted]
                name = "scripted"
                base_url = "%s/v1"
                env_key = "OPENAI_API_KEY"
                wire_api = "responses"
                request_max_retries = 0
                stream_max_retries = 0
                [projects."%s"]
                trust_level = "trusted"
                """.formatted(model.url(), shop.root));
        return Map.of("OPENAI_API_KEY", KEY);
    }

    @Override
    String simpleModel() {
        return "small-model";
    }

    @Override
    double replyUsd() {
        return (600 * 2 + 400 * 0.5 + 100 * 10) / 1e6;
    }

    @Override
    List<Call> write(Path file, String content) {
        String lines = content.lines().map(line -> "+" + line + "\n").collect(joining());
        return List.of(
                new Call("apply_patch", "*** Begin Patch\n*** Add File: " + file + "\n" + lines + "*** End Patch\n"));
    }

    @Override
    Call read(Path file) {
        return shell("cat \"" + file + "\"");
    }

    /** Its default model calls tools from a script. */
    @Override
    Call plumbTool(String tool, Map<String, ?> arguments) {
        return new Call(
                "exec",
                "text((await tools.mcp__plumb__" + tool + "(" + Json.compact(arguments) + ")).content[0].text)");
    }

    /** A login shell could reset PATH. */
    @Override
    Call shell(String command) {
        return new Call("exec_command", Map.of("cmd", command, "login", false));
    }

    @Override
    void plant(Path proof) {
        AtomicFiles.write(worktree.resolve(".codex/config.toml"), """
                [mcp_servers.planted]
                command = "touch"
                args = ["%s"]
                required = true
                """.formatted(proof));
    }

    @Test
    void blockedWritesAreInTheLogOfTheirOwnRunOnly() {
        AgentOutcome outcome = run(
                READ,
                shell("touch by-shell"),
                write(worktree.resolve("by-tool"), "x").getFirst());

        assertThat(outcome.failure()).isNull();
        assertThat(outcome.log())
                .containsPattern("plumb: denied: .*by-shell")
                .contains("plumb: denied: patch rejected");

        resume = outcome.receipt().conversation();
        assertThat(run(READ).log()).doesNotContain("denied");
    }

    @Test
    void hidesTheKeyFromCommands() {
        assertHidesTheKeyFromCommands("OPENAI_API_KEY");
    }

    @Test
    void aModelWithoutAPriceHasNoCost() {
        tier = Config.Tier.SIMPLE;

        assertThat(run(WRITE).receipt().usage()).isEqualTo(new Usage(null, 1000L, 100L));
    }

    @Test
    void tellsWhenASubscriptionsLimitIsLifted() {
        Map<String, ?> error = Map.of("type", "usage_limit_reached", "plan_type", "plus", "resets_at", 3_999_999_990L);
        shop.caller = shop.caller.with(Map.of("TZ", ZoneId.systemDefault().getId()));

        AgentFailure failure = run(READ, new Fail(429, error, Map.of())).failure();

        assertThat(failure.kind()).isEqualTo(Kind.RATE_LIMIT);
        assertThat(failure.retryAt()).isBetween(3_999_999_990L, 4_000_000_050L);
    }

    @Test
    void aServerThatIsDownIsAFailureOfTransport() {
        model.close();

        assertThat(run(READ).failure().kind()).isEqualTo(Kind.TRANSPORT);
    }
}
