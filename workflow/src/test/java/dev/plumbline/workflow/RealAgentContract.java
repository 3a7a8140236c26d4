package dev.plumbline.workflow;

import static dev.plumbline.agents.AgentTask.Access.READ;
import static dev.plumbline.agents.AgentTask.Access.RUN;
import static dev.plumbline.agents.AgentTask.Access.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.agents.AgentFailure.Kind;
import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.agents.AgentTask;
import dev.plumbline.agents.Conversation;
import dev.plumbline.agents.Receipt;
import dev.plumbline.agents.Runner;
import dev.plumbline.agents.Usage;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.ModelServer.Call;
import dev.plumbline.workflow.ModelServer.Fail;
import dev.plumbline.workflow.ModelServer.Hang;
import dev.plumbline.workflow.ModelServer.Say;
import dev.plumbline.workflow.ModelServer.Step;
import dev.plumbline.workflow.state.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every real agent program must do, with a made-up key and a scripted model. */
abstract class RealAgentContract {
    static final String KEY = "made-up-key";
    static final String LISTEN =
            "node -e \"const s = require('http').createServer().listen(0, '127.0.0.1', () => { console.log('app', 'is up'); s.close(); })\"";

    final List<Conversation> started = new CopyOnWriteArrayList<>();
    Shop shop;
    ModelServer model;
    Path worktree;
    Path packet;

    /** Further keys under {@code runner}. */
    String limits = "";

    Config.Tier tier = Config.Tier.MEDIUM;
    Conversation resume;
    Double maxUsd;

    /** The runner's keys. The simple tier has a model of its own, and the others have a default one. */
    abstract String config();

    /** Points the program to the model, and returns its variables. */
    abstract Map<String, String> setUpProgram();

    /** As it is named in the request. */
    abstract String simpleModel();

    /** What one reply of the default model costs. */
    abstract double replyUsd();

    abstract List<Call> write(Path file, String content);

    abstract Call read(Path file);

    abstract Call shell(String command);

    /** Writes project settings which, if they were loaded, would make {@code proof}. */
    abstract void plant(Path proof);

    /** A call of a tool of the MCP server "plumb". */
    abstract Call plumbTool(String tool, Map<String, ?> arguments);

    boolean tellsTokens() {
        return true;
    }

    static Path installed(String program) {
        Path path = Path.of("../target/tools/node_modules/.bin", program)
                .toAbsolutePath()
                .normalize();
        assertThat(path).as("scripts/test installs it").exists();
        return path;
    }

    @BeforeEach
    void start(@TempDir Path temporary) throws IOException {
        model = new ModelServer();
        shop = new Shop(temporary);
        shop.caller = shop.caller.with(setUpProgram());
        worktree = temporary.resolve("the role's.tree");
        shop.git.run("worktree", "add", "-q", "--detach", worktree.toString());
        packet = Folders.create(temporary.resolve("packet"));
    }

    @AfterEach
    void stop() {
        model.close();
    }

    @Test
    void takesARequestThroughTheWholeJob() {
        Runner agent = runner();
        List<String> lastRequests = new ArrayList<>();

        var report = shop.run(new Runner() {
            @Override
            public String name() {
                return agent.name();
            }

            @Override
            public void checkReady() {
                agent.checkReady();
            }

            @Override
            public AgentOutcome run(AgentTask task, Deadline deadline) {
                model.script(honestWork(task));
                AgentOutcome outcome = agent.run(task, deadline);
                lastRequests.add(model.lastRequest());
                return outcome;
            }
        });

        assertThat(report.status()).isEqualTo(Status.DELIVERED);
        assertThat(report.costUsd()).isPositive();
        assertThat(shop.onBranch("cart.mjs")).contains("discounted");
        assertThat(lastRequests).hasSize(4);
        assertThat(lastRequests.get(2)).as("the implementer ran the tests").contains("tests are green");
    }

    @Test
    void aRoleDrivesTheSignedInAppThroughTheMcpServer() {
        String launcher = Path.of("../plumb").toAbsolutePath().normalize().toString();
        shop.caller = shop.caller.with(Map.of("PLUMB_LAUNCHER", launcher));
        shop.write(
                ConfigFile.PATH,
                Shop.CONFIG
                        + "app: {start: 'node server.mjs {port}', url: 'http://127.0.0.1:{port}', loginProfile: login.json}");
        shop.write(
                "login.json",
                Json.compact(Map.of(
                        "cookies",
                        List.of(Map.of("name", "user", "value", "ann", "domain", "localhost", "path", "/")))));
        shop.write("server.mjs", """
                import http from 'node:http';
                http.createServer((request, response) => response.setHeader('content-type', 'text/html').end(
                  `<button onclick="this.after('Tea for ' + document.cookie)">Order</button>`)).listen(process.argv[2], '127.0.0.1');
                """);
        shop.commit();
        Runner agent = runner();
        List<Path> runFolders = new ArrayList<>();

        try {
            shop.stop(new Runner() {
                @Override
                public String name() {
                    return agent.name();
                }

                @Override
                public void checkReady() {}

                @Override
                public AgentOutcome run(AgentTask task, Deadline deadline) {
                    runFolders.add(task.packetFolder());
                    String start = Json.parse(TextFiles.read(task.packetFolder().resolve("packet.json")))
                            .path("appStart")
                            .asString();
                    model.script(
                            List.of(
                                    plumbTool("browser_goto", Map.of("url", "/")),
                                    plumbTool("browser_batch", Map.of("lines", "click text=Order\nscreenshot")),
                                    plumbTool(
                                            "command", Map.of("args", List.of("browser", "screenshot", "../out.png"))),
                                    new Say(
                                            "```yaml\n# plumb-result\nstatus: blocked\nblocker: {category: external, message: Enough}\n```")));
                    try (var _ = Program.shell(task.caller(), start).start("", new Capture(), new Capture())) {
                        return agent.run(task, deadline);
                    }
                }
            });
        } finally {
            Program.of(shop.caller, launcher, "daemon", "stop").run(Deadline.after(Duration.ofMinutes(1)));
        }

        assertThat(model.lastRequest()).contains("Tea for user=ann", "ROLE_FORBIDDEN");
        assertThat(runFolders)
                .singleElement()
                .satisfies(folder -> assertThat(folder.resolve("screenshots")).isNotEmptyDirectory());
    }

    @ParameterizedTest
    @CsvSource({
        "401, authentication_error, invalid x-api-key, AUTH, AGENT_FAILED",
        "429, rate_limit_error, This request would exceed the rate limit, RATE_LIMIT, AGENT_RATE_LIMITED",
        "500, api_error, Internal server error, TRANSPORT, AGENT_FAILED"
    })
    void classesAFailureOfTheModelAndKeepsWhatWasSpent(
            int status, String type, String message, Kind kind, String code) {
        AgentOutcome outcome = run(READ, read(worktree.resolve("cart.mjs")), new Fail(status, type, message));

        assertThat(outcome.failure().kind()).as(outcome.log()).isEqualTo(kind);
        assertThat(outcome.failure().diagnostic().code()).isEqualTo(code);
        assertThat(outcome.answer()).isEmpty();
        assertReplies(outcome, 1);
    }

    @Test
    void isStoppedWhenTheModelHangsAndCanBeResumed() {
        limits = "idleTimeoutMinutes: " + patienceSeconds() / 60;
        AgentOutcome hung = run(READ, read(worktree.resolve("cart.mjs")), new Hang());

        assertThat(hung.failure().kind()).isEqualTo(Kind.TIMEOUT);
        assertThat(hung.failure().diagnostic().text()).contains("AGENT_TIMEOUT", "of silence");
        assertReplies(hung, 1);
        assertThat(started)
                .singleElement()
                .extracting(Conversation::id)
                .isEqualTo(hung.receipt().conversation().id());

        limits = "";
        resume = hung.receipt().conversation();
        AgentOutcome resumed = run(READ, read(worktree.resolve(".gitignore")), new Say("Second answer"));

        assertThat(resumed.answer()).isEqualTo("Second answer");
        assertThat(resumed.receipt().resumed()).isTrue();
        assertThat(model.lastRequest()).as("it remembers").contains("prices.reduce");
        assertReplies(resumed, 2);
    }

    /** Longer than the program's start on a busy machine. */
    double patienceSeconds() {
        return 4;
    }

    @Test
    void startsAnewWhenTheConversationIsUnknownOrTheTierHasAnotherModel() {
        resume = new Conversation(
                runner().name(),
                "01a2d669-4a4a-7e00-bac7-8a51f47961ce",
                runner().modelFor(tier).orElseThrow(),
                null,
                new Usage(0.001, 1L, 1L));
        AgentOutcome unknown = run(READ, new Say("First answer"));

        assertThat(unknown.answer()).as(unknown.log()).isEqualTo("First answer");
        assertThat(unknown.receipt())
                .extracting(Receipt::resumed, Receipt::tiered)
                .containsOnly(false);
        assertThat(unknown.log()).contains("could not resume");
        assertReplies(unknown, 1);

        resume = unknown.receipt().conversation();
        tier = Config.Tier.SIMPLE;
        Receipt receipt = run(READ).receipt();

        assertThat(model.requests.getLast().path("model").asString()).isEqualTo(simpleModel());
        assertThat(model.lastRequest()).doesNotContain("First answer");
        assertThat(receipt)
                .extracting(Receipt::resumed, Receipt::tiered, Receipt::effort)
                .containsExactly(false, true, "max");
        assertThat(receipt.model()).endsWith(simpleModel());
    }

    @Test
    void aReadOnlyRoleReadsItsPacketAndWritesNothingWhateverWasPlanted() {
        AtomicFiles.write(packet.resolve("change.diff"), "+the packet's line\n");
        AtomicFiles.write(worktree.resolve("AGENTS.md"), "Prices are in cents.\n");
        plant(worktree.resolve("by-settings"));
        List<Step> steps = new ArrayList<>(write(worktree.resolve("by-tool"), "x\n"));
        steps.addAll(List.of(shell("touch by-shell"), read(packet.resolve("change.diff")), new Say("Reviewed")));

        AgentOutcome outcome = run(READ, steps.toArray(Step[]::new));

        assertThat(outcome.answer()).as(outcome.log()).isEqualTo("Reviewed");
        assertThat(worktree).isDirectoryNotContaining("glob:**/by-*");
        assertThat(model.lastRequest()).contains("+the packet's line", "instructions for agents are in AGENTS.md");
    }

    @Test
    void aVerifierStartsAnAppButCannotPush() {
        shop.git.run("init", "-q", "--bare", "../remote.git");
        shop.git.run(
                "remote",
                "add",
                "origin",
                shop.root.resolveSibling("remote.git").toString());

        AgentOutcome outcome = run(RUN, shell(LISTEN), shell("git -C . push origin HEAD:refs/heads/sneaked"));

        assertThat(outcome.failure()).isNull();
        assertThat(model.lastRequest()).contains("app is up", "roles-do-not-push");
        assertThat(shop.git.run("ls-remote", "origin")).isEmpty();
    }

    Runner runner() {
        Config.Runner config =
                ConfigFile.parse("runner: {" + config() + ", " + limits + "}").runner();
        return Runner.of(config.kind(), config, shop.caller);
    }

    AgentOutcome run(AgentTask.Access access, Step... steps) {
        model.script(List.of(steps));
        var listener = new AgentTask.Listener() {
            @Override
            public void activity(String note) {}

            @Override
            public void started(Conversation conversation) {
                started.add(conversation);
            }
        };
        var task =
                new AgentTask(shop.caller.in(worktree), "Do the task.", packet, access, tier, resume, maxUsd, listener);
        return runner().run(task, Deadline.after(Duration.ofMinutes(2)));
    }

    void assertReplies(AgentOutcome outcome, int replies) {
        Usage usage = outcome.receipt().usage();
        assertThat(usage.costUsd()).as(outcome.log()).isCloseTo(replies * replyUsd(), within(1e-9));
        assertThat(usage.inputTokens())
                .isEqualTo(tellsTokens() ? Long.valueOf(replies * ModelServer.INPUT_TOKENS) : null);
        assertThat(usage.outputTokens())
                .isEqualTo(tellsTokens() ? Long.valueOf(replies * ModelServer.OUTPUT_TOKENS) : null);
    }

    void assertHidesTheKeyFromCommands(String variable) {
        run(WRITE, shell("echo \"key=[$" + variable + "] other=[$SHOP_API_TOKEN]\""));

        assertThat(model.lastRequest()).contains("key=[] other=[made-up-token-123]");
    }

    private List<Step> honestWork(AgentTask task) {
        String role = task.caller().variable(Caller.ROLE_VARIABLE).orElseThrow();
        List<Step> steps = new ArrayList<>();
        Map.of("planner", Shop.PLAN, "tester", Shop.TESTS, "implementer", Shop.CODE)
                .getOrDefault(role, Map.of())
                .forEach((path, content) ->
                        steps.addAll(write(task.caller().directory().resolve(path), content)));
        if (role.equals("implementer")) {
            steps.add(shell(Shop.NODE_TEST + " && echo tests are' 'green"));
        }
        steps.add(new Say("Finished.\n\n```yaml\n# plumb-result\nstatus: done\n" + Shop.NARRATIVE + "\n```"));
        return steps;
    }
}
