package dev.plumbline.agents;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Runs a configured runner on a task in a folder. */
final class Bench {
    final Path folder;
    final List<String> activity = new CopyOnWriteArrayList<>();
    String prompt = "Do the task.";
    AgentTask.Access access = AgentTask.Access.WRITE;
    Conversation resume;
    Duration limit = Duration.ofMinutes(1);

    Bench(Path folder) {
        this.folder = folder;
    }

    AgentTask task() {
        Caller caller = Caller.silent(Folders.create(folder.resolve("work")), Map.of("PATH", System.getenv("PATH")));
        return new AgentTask(
                caller,
                prompt,
                Folders.create(folder.resolve("packet")),
                access,
                Config.Tier.COMPLEX,
                resume,
                2.5,
                activity::add);
    }

    /** {@code keys} are those under {@code runner}. */
    Runner runner(String keys) {
        Config.Runner config = ConfigFile.parse("runner: {" + keys + "}").runner();
        return Runner.of(config.kind(), config, task().caller());
    }

    AgentOutcome run(String keys) {
        return runner(keys).run(task(), Deadline.after(limit));
    }

    /** A shell script's path, quoted for YAML. */
    String script(String text) {
        Path file = folder.resolve("agent.sh");
        AtomicFiles.write(file, "#!/bin/sh\n" + text);
        var _ = file.toFile().setExecutable(true);
        return Json.compact(file.toString());
    }
}
