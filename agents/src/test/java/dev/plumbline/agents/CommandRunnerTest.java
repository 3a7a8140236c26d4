package dev.plumbline.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandRunnerTest {
    @TempDir
    Path folder;

    private AgentOutcome run(String script, Duration limit) {
        Caller caller = Caller.silent(folder, Map.of("PATH", System.getenv("PATH")));
        var task = new AgentTask(
                caller,
                "Привет ".repeat(50_000),
                folder,
                AgentTask.Access.WRITE,
                Config.Tier.MEDIUM,
                null,
                null,
                _ -> {});
        return new CommandRunner(List.of("sh", "-c", script), caller).run(task, Deadline.after(limit));
    }

    @Test
    void takesThePromptOnStdinAndAnswersOnStdout() {
        AgentOutcome outcome = run("cat; echo thinking >&2", Duration.ofMinutes(1));

        assertThat(outcome).isEqualTo(AgentProcess.outcome("Привет ".repeat(50_000), "thinking\n", null, null));
    }

    @Test
    void anAgentNeedNotReadItsPrompt() {
        assertThat(run("echo done", Duration.ofMinutes(1)).answer()).isEqualTo("done\n");
    }

    @Test
    void anAgentThatHangsIsStopped() {
        assertThat(run("sleep 600", Duration.ofMillis(100))
                        .failure()
                        .diagnostic()
                        .code())
                .isEqualTo("AGENT_TIMEOUT");
    }
}
