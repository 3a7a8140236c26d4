package dev.plumbline.workflow.ci;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.databind.JsonNode;

/** Runs the shell steps of a workflow's job as a runner does. It starts no action, and looks expressions up in a map. */
final class ActionsJob {
    private static final Pattern EXPRESSION = Pattern.compile("\\$\\{\\{ (.*?) }}");

    private final JsonNode workflow;
    private final JsonNode job;
    private final Path temporary;
    private final Map<String, String> expressions;
    private final Map<String, String> outputs = new HashMap<>();
    private Caller caller;

    ActionsJob(String yaml, String name, Caller runner, Map<String, String> expressions, Map<String, String> inputs) {
        workflow = parse(yaml);
        job = workflow.path("jobs").path(name);
        this.expressions = expressions;
        temporary = Folders.create(runner.userHome().resolve("job " + UUID.randomUUID()));
        AtomicFiles.write(temporary.resolve("event"), Json.compact(Map.of("inputs", inputs)));
        caller = runner.with(Map.of(
                "RUNNER_TEMP",
                temporary.toString(),
                "GITHUB_EVENT_PATH",
                temporary.resolve("event").toString()));
    }

    static JsonNode parse(String yaml) {
        return Json.MAPPER.valueToTree(new Load(LoadSettings.builder().build()).loadFromString(yaml));
    }

    /** The last step's result; a step that fails is the last. Those that install from a registry are left out. */
    Program.Output run() {
        var last = new Program.Output(0, "", "");
        for (JsonNode step : job.path("steps")) {
            boolean idle = step.path("if").asString("").contains("runnable") && !"true".equals(outputs.get("runnable"));
            if (step.path("id").asString("").equals("jdk")) {
                caller = caller.with(Map.of("JAVA_HOME", "/jdk-25"));
            } else if (last.succeeded()
                    && step.has("run")
                    && !idle
                    && !step.path("name").asString("").startsWith("Install")) {
                last = run(step);
            }
        }
        return last;
    }

    Map<String, String> outputs() {
        return outputs;
    }

    private Program.Output run(JsonNode step) {
        Map<String, String> variables = new HashMap<>();
        Stream.of(workflow, job, step)
                .flatMap(level -> level.path("env").propertyStream())
                .forEach(entry -> variables.put(
                        entry.getKey(),
                        EXPRESSION
                                .matcher(entry.getValue().asString())
                                .replaceAll(found ->
                                        Matcher.quoteReplacement(expressions.getOrDefault(found.group(1), "")))));
        for (String name : List.of("GITHUB_ENV", "GITHUB_PATH", "GITHUB_OUTPUT")) {
            AtomicFiles.write(temporary.resolve(name), "");
            variables.put(name, temporary.resolve(name).toString());
        }
        Program.Output output = Program.of(
                        caller.with(variables),
                        "bash",
                        "--noprofile",
                        "--norc",
                        "-eo",
                        "pipefail",
                        "-c",
                        step.path("run").asString())
                .run(Deadline.after(Duration.ofMinutes(2)));
        outputs.putAll(pairs("GITHUB_OUTPUT"));
        caller = caller.with(pairs("GITHUB_ENV"));
        TextFiles.read(temporary.resolve("GITHUB_PATH"))
                .lines()
                .forEach(folder -> caller = caller.with(
                        Map.of("PATH", folder + ":" + caller.variable("PATH").orElseThrow())));
        return output;
    }

    private Map<String, String> pairs(String file) {
        return TextFiles.read(temporary.resolve(file))
                .lines()
                .collect(Collectors.toMap(
                        line -> line.substring(0, line.indexOf('=')), line -> line.substring(line.indexOf('=') + 1)));
    }
}
