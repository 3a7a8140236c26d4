package dev.plumbline.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.agents.AgentFailure.Kind;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandRunnerTest {
    private static final String ROUTED = "effort: low, profiles: {complex: {model: big}}";

    private Bench bench;

    @BeforeEach
    void start(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    private AgentOutcome run(String script, String keys) {
        return bench.run("default: command, idleTimeoutMinutes: 0.001, command: {argv: [" + bench.script(script) + "], "
                + keys + "}");
    }

    @Test
    void takesThePromptOnStdinAndAnswersOnStdout() {
        bench.prompt = "Привет ".repeat(50_000);

        assertThat(run("cat; echo thinking >&2", ""))
                .extracting(AgentOutcome::answer, AgentOutcome::log, AgentOutcome::failure)
                .containsExactly(bench.prompt, "thinking\n", null);
    }

    @Test
    void anAgentNeedNotReadItsPromptAndMayBeSilent() {
        bench.prompt = "x".repeat(500_000);

        assertThat(run("sleep 0.4; echo done", ""))
                .extracting(AgentOutcome::answer, AgentOutcome::failure)
                .containsExactly("done\n", null);
    }

    @Test
    void anAgentThatHangsIsStopped() {
        assertThat(run("sleep 600", "idleTimeoutMinutes: 0.001")
                        .failure()
                        .diagnostic()
                        .text())
                .contains("AGENT_TIMEOUT", "silence");

        bench.limit = Duration.ofMillis(100);
        assertThat(run("while echo busy; do sleep 0.01; done", "")
                        .failure()
                        .diagnostic()
                        .text())
                .contains("AGENT_TIMEOUT", "raise timeoutMinutes");
    }

    @Test
    void isToldItsRouteButIsNotSaidToHaveFollowedIt() {
        AgentOutcome outcome = run("echo $PLUMB_TIER $PLUMB_ACCESS $PLUMB_MODEL $PLUMB_EFFORT $PLUMB_MAX_USD", ROUTED);

        assertThat(outcome.answer()).isEqualTo("complex write big low 2.5\n");
        assertThat(outcome.receipt()).isEqualTo(new Receipt(null, null, false, false, Usage.UNKNOWN, 0, null));
    }

    @Test
    void mayWriteAReceiptAndIsThenResumedOnTheSameRouteOnly() {
        String script = """
                echo "{\\"model\\": \\"$PLUMB_MODEL\\", \\"costUsd\\": 0.5, \\"conversation\\": \\"c1\\"}" >"$PLUMB_RECEIPT"
                printf %s "$PLUMB_RESUME"
                """;
        bench.resume = run(script, ROUTED).receipt().conversation();

        AgentOutcome resumed = run(script, ROUTED);

        assertThat(resumed.answer()).isEqualTo("c1");
        assertThat(resumed.receipt())
                .extracting(Receipt::model, Receipt::tiered, Receipt::resumed, Receipt::usage)
                .containsExactly("big", true, true, new Usage(0.5, null, null));
        assertThat(run(script, "effort: high, model: big").answer()).isEmpty();
        assertThat(run("true", ROUTED).receipt().usage()).as("an old receipt").isEqualTo(Usage.UNKNOWN);
    }

    @Test
    void mayClassItsOwnFailure() {
        assertThat(run("echo 'rate limit' >&2; exit 3", "")
                        .failure()
                        .diagnostic()
                        .text())
                .contains("AGENT_FAILED", "status 3", "rate limit");
        assertThat(run("echo '{\"failure\": \"rate-limit\", \"retryAt\": 99}' >\"$PLUMB_RECEIPT\"; exit 1", "")
                        .failure())
                .extracting(AgentFailure::kind, AgentFailure::retryAt)
                .containsExactly(Kind.RATE_LIMIT, 99L);
    }

    @Test
    void aBadReceiptDoesNotCostTheAnswer() {
        AgentOutcome outcome = run("echo '{\"cost\": 1}' >\"$PLUMB_RECEIPT\"; echo done", "");

        assertThat(outcome.answer()).isEqualTo("done\n");
        assertThat(outcome.log()).contains("BAD_RECEIPT", "Unknown key 'cost'");
    }

    @Test
    void aMissingProgramIsNamedBeforeAnyWork() {
        assertThatThrownBy(bench.runner("default: command, command: {argv: [no-such-agent]}")::checkReady)
                .hasMessageContainingAll("AGENT_MISSING", "no-such-agent");
        assertThatThrownBy(bench.runner("default: acp")::describe)
                .hasMessageContainingAll("AGENT_MISSING", "runner.acp.argv");
    }
}
