package dev.plumbline.app;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.workflow.ModelServer;
import dev.plumbline.workflow.ModelServer.Call;
import dev.plumbline.workflow.ModelServer.Say;
import dev.plumbline.workflow.ModelServer.Step;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A real agent host with nothing but what {@code plumb host install} gave it, whose scripted model follows the skill. */
abstract class RealHostContract {
    private static final String DONE = "```yaml\n# plumb-result\nstatus: done\n%s\n```\n";
    private static final Pattern ROLE = Pattern.compile("You are the (\\w+) in a change that Plumbline runs");

    ModelServer model;
    Shell shell;

    private final Queue<Supplier<Step>> controller = new ArrayDeque<>();
    private final Map<String, Queue<Step>> subagents = new HashMap<>();
    private final Map<String, String> seenBy = new ConcurrentHashMap<>();
    private final Map<String, JsonNode> toolsOf = new ConcurrentHashMap<>();
    private JsonNode run;

    abstract String target();

    /** Configures the program, and gives the command line for one conversation. */
    abstract String program();

    abstract Call readSkill(String name);

    abstract Call command(String line);

    abstract Call mcpTool(String name);

    abstract Call read(String file);

    abstract Call write(String file, String content);

    /** The calls that start a subagent and wait for it. */
    abstract List<Supplier<Step>> delegate(String agent, Supplier<String> message);

    abstract void assertLoaded(String seenByController, Map<String, JsonNode> toolsByRole);

    @BeforeEach
    void install(@TempDir Path temporary) throws IOException {
        model = new ModelServer();
        model.answerWith(this::reply);
        shell = new Shell(Checkout.withProbes(), temporary);
        AtomicFiles.write(shell.file("shop/CLAUDE.md"), "Prices are in cents.\n");
        AtomicFiles.write(shell.file("shop/a.test.mjs"), "import test from 'node:test';\ntest('passes', () => {});\n");
        AtomicFiles.write(shell.file("shop/.plumb/config.yaml"), """
                testing: {command: node --test --test-reporter=junit --test-reporter-destination=report.xml, reports: [report.xml]}
                """);
        inShop("""
                git init -q && git config user.name Dev && git config user.email dev@example.com
                plumb host install --target %s --with permissions
                git add -A && git commit -qm Start
                plumb change new greet --size small --request 'Add a greeting'
                """.formatted(target()));
    }

    @AfterEach
    void close() throws IOException {
        model.close();
        shell.close();
    }

    @Test
    void takesAChangeToDeliveryWithItsOwnSubagentsButCannotPassTheGate() throws IOException {
        controller.add(() -> readSkill("plumb-run"));
        type("plumb next --change greet --json");
        role(
                "planner",
                "",
                Map.of(
                        "openspec/changes/greet/proposal.md",
                        "## Why\nTo greet.\n",
                        "openspec/changes/greet/tasks.md",
                        "- [ ] 1.1 Greet\n"));
        type("plumb approve plan --change greet");
        controller.add(() -> mcpTool("status"));
        converse();

        assertThat(seenBy.get("controller"))
                .contains("# Run a change", "Only the user decides a gate", "plumb-approve", "plumb-reviewer");
        assertThat(seenBy.get("controller"))
                .as("the MCP server's answer")
                .containsPattern("greet: waiting\\S* at plan");
        assertThat(seenBy.get("planner")).contains("Add a greeting");
        assertThat(inShop("plumb next --json")).as(seenBy.get("controller")).contains("\"kind\":\"gate\"");

        inShop("plumb approve plan");
        type("plumb next --change greet --json");
        role("implementer", "", Map.of("hello.txt", "Hello\n", "openspec/changes/greet/tasks.md", "- [x] 1.1 Greet\n"));
        role("reviewer", "delivery_narrative: {title: Greet, delta: Adds a greeting, why: Manners}", Map.of());
        type("plumb deliver --change greet");
        converse();

        assertThat(inShop("plumb next --change greet --json"))
                .as(seenBy.get("controller"))
                .contains("\"kind\":\"done\"");
        assertThat(inShop("git show plumb/greet:hello.txt")).isEqualTo("Hello");
        assertThat(inShop("git status --porcelain")).isEmpty();
        assertLoaded(seenBy.get("controller"), toolsOf);
    }

    private void type(String line) {
        controller.add(() -> command(line));
    }

    private void role(String role, String fields, Map<String, String> files) {
        String answer = "The " + role + " has finished.\n" + DONE.formatted(fields);
        controller.addAll(delegate("plumb-" + role, () -> {
            run = Json.parse(lastSeen("\"runs\":\\[(\\{\"runId\".*?})]"));
            Queue<Step> steps = new ArrayDeque<>(List.of(read(field("promptFile"))));
            files.forEach((file, content) -> steps.addAll(
                    List.of(read(field("worktree") + "/" + file), write(field("worktree") + "/" + file, content))));
            steps.add(new Say(answer));
            subagents.put(field("role"), steps);
            return "Your prompt file is " + field("promptFile") + ". Your worktree is " + field("worktree") + ".";
        }));
        controller.add(() -> write(
                field("resultFile"), lastSeen("(The " + role + " has finished\\.)") + "\n" + DONE.formatted(fields)));
        controller.add(() -> command(field("report") + " --json"));
    }

    private Step reply(JsonNode request) {
        String text = textOf(request).collect(joining("\n"));
        Matcher role = ROLE.matcher(text);
        String speaker = role.find() ? role.group(1) : "controller";
        seenBy.put(speaker, text);
        toolsOf.put(speaker, request.path("tools"));
        if (subagents.containsKey(speaker)) {
            return subagents.get(speaker).remove();
        }
        return controller.isEmpty() ? new Say("Done.") : controller.remove().get();
    }

    private static Stream<String> textOf(JsonNode node) {
        return node.isString() ? Stream.of(node.asString()) : node.valueStream().flatMap(RealHostContract::textOf);
    }

    /** The pattern's group, where the controller last saw it. */
    String lastSeen(String pattern) {
        return Pattern.compile(pattern)
                .matcher(seenBy.get("controller"))
                .results()
                .toList()
                .getLast()
                .group(1);
    }

    private String field(String name) {
        return run.path(name).asString();
    }

    private void converse() throws IOException {
        Path tools =
                Path.of("../target/tools/node_modules/.bin").toAbsolutePath().normalize();
        assertThat(tools).as("scripts/test installs the hosts").exists();
        Shell.Result result = shell.run("cd shop && PATH='" + tools + "':$PATH " + program());
        assertThat(result.status()).as("%s%n%s", result, seenBy).isZero();
        assertThat(controller).isEmpty();
    }

    private String inShop(String script) throws IOException {
        return shell.output("set -e; cd shop\n" + script);
    }
}
