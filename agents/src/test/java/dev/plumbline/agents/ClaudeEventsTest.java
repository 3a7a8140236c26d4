package dev.plumbline.agents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ClaudeEventsTest {
    private static final byte[] STREAM = """
            Warning: a plain line
            {"type":"assistant","message":{"content":[{"type":"tool_use","name":"Edit","input":{"file_path":"/a/корзина.js"}}]}}
            {"type":"result","subtype":"success","is_error":false,"result":"early","total_cost_usd":0.1}
            {"type":"result","subtype":"success","is_error":false,"result":"готово","total_cost_usd":0.3}""".getBytes(UTF_8);

    private static AgentOutcome read(String stream) {
        var events = new ClaudeEvents(_ -> {});
        events.write(stream.getBytes(UTF_8), 0, stream.length());
        return events.outcome(Optional.empty(), "");
    }

    @Property(seed = "1")
    void theLastResultCountsHoweverTheOutputIsSplit(@ForAll @IntRange(min = 1, max = 400) int chunk) {
        List<String> activity = new ArrayList<>();
        var events = new ClaudeEvents(activity::add);
        for (int offset = 0; offset < STREAM.length; offset += chunk) {
            events.write(STREAM, offset, Math.min(chunk, STREAM.length - offset));
        }

        AgentOutcome outcome = events.outcome(Optional.empty(), "");

        assertThat(outcome)
                .extracting(AgentOutcome::answer, it -> it.receipt().usage().costUsd(), AgentOutcome::failure)
                .containsExactly("готово", 0.3, null);
        assertThat(activity).containsExactly("Edit корзина.js");
    }

    @Test
    void aSpentBudgetIsAFailureThatKeepsItsCost() {
        AgentOutcome outcome = read(
                "{\"type\":\"result\",\"subtype\":\"error_max_budget_usd\",\"is_error\":true,\"total_cost_usd\":2.5}\n");

        assertThat(outcome.failure().diagnostic().message()).contains("error_max_budget_usd");
        assertThat(outcome.receipt().usage().costUsd()).isEqualTo(2.5);
    }

    @Test
    void endingWithoutAResultIsAFailure() {
        assertThat(read("{\"type\":\"system\"}\n").failure().diagnostic().code())
                .isEqualTo("AGENT_FAILED");
    }
}
