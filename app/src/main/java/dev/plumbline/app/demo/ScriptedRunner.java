package dev.plumbline.app.demo;

import dev.plumbline.agents.AgentFailure;
import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.agents.AgentTask;
import dev.plumbline.agents.Runner;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.files.AtomicFiles;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Stands in for a model: writes each turn's files and gives its answer. Plumbline judges them like any agent's. */
final class ScriptedRunner implements Runner {
    private final Deque<DemoScript.Turn> turns;

    ScriptedRunner(List<DemoScript.Turn> turns) {
        this.turns = new ArrayDeque<>(turns);
    }

    @Override
    public String name() {
        return "scripted";
    }

    @Override
    public void checkReady() {}

    @Override
    public AgentOutcome run(AgentTask task, Deadline deadline) {
        Caller caller = task.caller();
        String role = caller.variable(Caller.ROLE_VARIABLE).orElseThrow();
        DemoScript.Turn turn = turns.poll();
        if (turn == null || !turn.role().equals(role)) {
            return AgentOutcome.failed(
                    AgentFailure.Kind.OTHER,
                    Diagnostic.error(
                            "DEMO_OFF_SCRIPT",
                            "The script has no further answer for the " + role + ".",
                            "Correct the failure shown above, and run the demo again."));
        }
        turn.files()
                .forEach((path, source) -> AtomicFiles.write(
                        caller.directory()
                                .resolve(path.replace(
                                        "{change}",
                                        caller.variable("PLUMB_CHANGE_DIR").orElseThrow())),
                        DemoScript.resource("turns/" + source)));
        task.listener().activity(turn.says());
        return AgentOutcome.answered(turn.says() + "\n\n```yaml\n# plumb-result\n" + turn.result() + "\n```\n", null);
    }
}
