package dev.plumbline.workflow;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.agents.AgentFailure;
import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.agents.AgentTask;
import dev.plumbline.agents.Conversation;
import dev.plumbline.agents.Receipt;
import dev.plumbline.agents.Runner;
import dev.plumbline.agents.Usage;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.process.Program;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Does each role's honest work on the {@link Shop}, and then whatever a test adds. */
final class ScriptedAgent implements Runner {
    /** One agent run. */
    static final class Turn {
        final AgentTask task;
        final long attempt;
        String result = "";
        String answer;
        AgentFailure failure;

        Turn(AgentTask task, long attempt) {
            this.task = task;
            this.attempt = attempt;
        }

        String phase() {
            return task.caller().variable("PLUMB_PHASE").orElseThrow();
        }

        void write(String path, String text) {
            AtomicFiles.write(task.caller().directory().resolve(path), text);
        }

        void shell(String commandLine) {
            var output = Program.shell(task.caller(), commandLine).run(Deadline.after(Duration.ofMinutes(1)));
            assertThat(output.exitCode()).as(output.stderr()).isZero();
        }
    }

    private final Map<String, Map<String, String>> honestWork;

    final List<String> roles = new ArrayList<>();
    final List<String> prompts = new ArrayList<>();
    final List<AgentTask> tasks = new ArrayList<>();
    private final Map<String, Consumer<Turn>> extras = new HashMap<>();

    ScriptedAgent() {
        this(Shop.PLAN, Shop.TESTS, Shop.CODE);
    }

    ScriptedAgent(Map<String, String> plan, Map<String, String> tests, Map<String, String> code) {
        honestWork = Map.of("planner", plan, "tester", tests, "implementer", code, "reviewer", Map.of());
    }

    ScriptedAgent as(String role, Consumer<Turn> extra) {
        extras.put(role, extra);
        return this;
    }

    @Override
    public String name() {
        return "scripted";
    }

    @Override
    public void checkReady() {}

    @Override
    public AgentOutcome run(AgentTask task, Deadline deadline) {
        String role = task.caller().variable("PLUMB_ROLE").orElseThrow();
        roles.add(role);
        prompts.add(task.prompt());
        tasks.add(task);
        var turn = new Turn(task, roles.stream().filter(role::equals).count());
        honestWork.getOrDefault(role, Map.of()).forEach(turn::write);
        extras.getOrDefault(role, _ -> {}).accept(turn);
        String status = turn.result.lines().anyMatch(line -> line.startsWith("status:")) ? "" : "status: done\n";
        String block = "```yaml\n# plumb-result\n" + status + turn.result + "\n"
                + (role.equals("reviewer") ? Shop.NARRATIVE : "") + "\n```";
        var usage = new Usage(turn.failure == null ? 0.25 : 0, null, null);
        var conversation = new Conversation(name(), role + "-talk", null, null, usage);
        return new AgentOutcome(
                requireNonNullElse(turn.answer, "All tests pass.\n\n" + block),
                "",
                new Receipt("scripted-model", null, true, task.resume() != null, usage, 0, conversation),
                turn.failure);
    }
}
