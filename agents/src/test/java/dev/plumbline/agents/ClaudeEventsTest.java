package dev.plumbline.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Output that the real program cannot be made to give at will. */
class ClaudeEventsTest {
    @TempDir
    Path folder;

    @Test
    void theLastResultCountsWithTheTokensOfAllModels() {
        var bench = new Bench(folder);

        AgentOutcome outcome = bench.run("claude: {executable: " + bench.script("""
                cat <<'END'
                Warning: a plain line
                {"type":"assistant","message":{"content":[{"type":"tool_use","name":"Edit","input":{"file_path":"/a/корзина.js"}}]}}
                {"type":"result","is_error":false,"result":"early","total_cost_usd":0.1,"modelUsage":{}}
                {"type":"result","is_error":false,"result":"готово","total_cost_usd":0.3,"modelUsage":\
                {"a":{"inputTokens":1,"cacheReadInputTokens":20,"outputTokens":5},"b":{"cacheCreationInputTokens":300,"outputTokens":2}}}
                END
                """) + "}");

        assertThat(outcome.answer()).isEqualTo("готово");
        assertThat(outcome.receipt().usage()).isEqualTo(new Usage(0.3, 321L, 7L));
        assertThat(bench.activity).containsExactly("Edit корзина.js");
    }

    @Test
    void aCrashMayBeRetriedButARefusedFlagNot() {
        var bench = new Bench(folder);

        assertThat(bench.run("claude: {executable: " + bench.script("kill -9 $$") + "}")
                        .failure()
                        .kind())
                .isEqualTo(AgentFailure.Kind.TRANSPORT);
        assertThat(bench.run("claude: {executable: " + bench.script("echo unknown option >&2; exit 1") + "}")
                        .failure()
                        .kind())
                .isEqualTo(AgentFailure.Kind.OTHER);
    }
}
