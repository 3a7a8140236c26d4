package dev.plumbline.workflow;

import static java.util.stream.Collectors.joining;

import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.agents.AgentTask;
import dev.plumbline.agents.Conversation;
import dev.plumbline.agents.Receipt;
import dev.plumbline.agents.Runner;
import dev.plumbline.agents.Usage;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Scripted agents for the per-task loop. A run with no script writes nothing and finds nothing. */
final class Crew implements Runner {
    final Map<String, AgentTask> tasks = Collections.synchronizedMap(new LinkedHashMap<>());
    boolean choosesModels = true;
    private final Map<String, Function<ScriptedAgent.Turn, String>> scripts = new LinkedHashMap<>();

    /** For the runs whose id matches; the script gives the result block. The first match counts. */
    Crew on(String runs, Function<ScriptedAgent.Turn, String> script) {
        scripts.putIfAbsent(runs, script);
        return this;
    }

    Crew says(String runs, String result) {
        return on(runs, _ -> result);
    }

    Crew writes(String runs, Map<String, String> files) {
        return on(runs, turn -> {
            files.forEach(turn::write);
            return "status: DONE";
        });
    }

    List<String> runs() {
        return List.copyOf(tasks.keySet());
    }

    /** The prompt of a run, and the files beside it. */
    String told(String run) {
        return Folders.list(tasks.get(run).packetFolder()).stream()
                .filter(file -> file.toString().matches(".*\\.(md|diff)") && !file.endsWith("answer.md"))
                .map(TextFiles::read)
                .collect(joining());
    }

    @Override
    public String name() {
        return "crew";
    }

    @Override
    public void checkReady() {}

    @Override
    public AgentOutcome run(AgentTask task, Deadline deadline) {
        String run = task.packetFolder().getFileName().toString();
        tasks.put(run, task);
        String result = scripts.entrySet().stream()
                .filter(script -> run.matches(script.getKey()))
                .findFirst()
                .map(script -> script.getValue().apply(new ScriptedAgent.Turn(task, 1)))
                .orElse("");
        var conversation =
                task.resume() != null ? task.resume() : new Conversation(name(), run, null, null, Usage.UNKNOWN);
        return new AgentOutcome(
                "I made 7 commits.\n\n```yaml\n# plumb-result\n"
                        + (result.startsWith("status:") ? "" : "status: done\n") + result + "\n```",
                "",
                new Receipt(null, null, choosesModels, task.resume() != null, Usage.UNKNOWN, 0, conversation),
                null);
    }
}
