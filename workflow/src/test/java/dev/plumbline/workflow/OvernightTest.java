package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.agents.AgentFailure;
import dev.plumbline.agents.Conversation;
import dev.plumbline.agents.Usage;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.store.Changes;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens while nobody watches: budgets, failing agents, stopping, and several changes at once. */
class OvernightTest {
    private final ScriptedAgent agent = new ScriptedAgent();
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
    }

    private void limit(String limits) {
        shop.write(ConfigFile.PATH, CONFIG.replace("returnsPerPhase: 1", "returnsPerPhase: 1, " + limits));
    }

    private void failTester(AgentFailure.Kind kind, int times, Long retryAt) {
        agent.as(
                "tester",
                turn -> turn.failure = turn.attempt <= times
                        ? new AgentFailure(kind, Diagnostic.error("AGENT_FAILED", "Down.", "Wait."), retryAt)
                        : null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"maxRunsPerInvocation: 2", "maxCostUsdPerInvocation: 0.5"})
    void aBudgetStopsBetweenRolesAndSuccessOnItsLastRunCounts(String budget) {
        limit(budget);

        assertThat(codes(shop.stop(agent))).containsExactly("BUDGET_REACHED");
        assertThat(shop.plumb("status").text()).contains("active at implement (BUDGET_REACHED)");
        assertThat(codes(shop.refused("watch"))).containsExactly("BUDGET_REACHED");

        assertThat(shop.goOn(agent).agentRuns()).isEqualTo(4);
    }

    @Test
    void noAgentStartsOnceTheTimeIsUp() {
        limit("maxMinutesPerInvocation: 0");

        assertThat(codes(shop.stop(agent))).containsExactly("BUDGET_REACHED");
        assertThat(agent.roles).isEmpty();
    }

    @Test
    void aRateLimitPausesAndSpendsNoAttempt() {
        limit("pauseSeconds: 0.01, maxRunsPerInvocation: 4");
        failTester(AgentFailure.Kind.RATE_LIMIT, 4, null);

        ChangeReport report = shop.run(agent);

        assertThat(report.agentRuns()).isEqualTo(4);
        assertThat(report.caught()).isEmpty();
    }

    @Test
    void aLimitThatOutlastsTheBudgetEndsTheRun() {
        failTester(
                AgentFailure.Kind.RATE_LIMIT,
                1,
                Instant.now().plus(Duration.ofDays(3)).getEpochSecond());

        assertThat(codes(shop.stop(agent))).containsExactly("AGENT_FAILED");
    }

    @ParameterizedTest
    @CsvSource({"TRANSPORT, 2", "AUTH, 1", "TIMEOUT, 1"})
    void onlyAFailureThatMayPassIsTriedOnceMore(AgentFailure.Kind kind, int tries) {
        failTester(kind, 9, null);

        shop.stop(agent);

        assertThat(agent.roles).filteredOn("tester"::equals).hasSize(tries);
    }

    @Test
    void stopEndsTheAgentAndAWatcherSeesWhy() throws Exception {
        var working = new CountDownLatch(1);
        agent.as("implementer", turn -> {
            if (turn.attempt == 1) {
                turn.task.listener().started(new Conversation("scripted", "cut-short", null, null, Usage.UNKNOWN));
                working.countDown();
                Program.shell(turn.task.caller(), "sleep 600")
                        .run(turn.task.caller().deadline(Duration.ofMinutes(1)));
            }
        });
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            Future<PlumbException> run = threads.submit(() -> shop.stop(agent));
            working.await();
            Future<PlumbException> watcher = threads.submit(() -> shop.refused("watch"));

            assertThat(shop.plumb("status").text()).contains("running at implement");
            shop.plumb("log", "add", "rule", "Prices are whole numbers.");
            assertThat(shop.plumb("stop").text()).contains("has stopped");

            assertThat(codes(run.get())).containsExactly("CANCELLED");
            assertThat(codes(watcher.get())).containsExactly("CANCELLED");
        }
        ChangeReport report = shop.goOn(agent);
        assertThat(agent.tasks.get(3).resume().id()).isEqualTo("cut-short");
        assertThat(shop.onBranch(report.folder() + "/log.md")).contains("Dev [RULE] Prices are whole numbers.");
    }

    @Test
    void severalChangesRunAtOnce() throws Exception {
        var allAtWork = new CountDownLatch(3);
        List<Callable<ChangeReport>> runs = Stream.of("one", "two", "three")
                .<Callable<ChangeReport>>map(id -> () -> {
                    UnaryOperator<Map<String, String>> own = files -> files.entrySet().stream()
                            .collect(Collectors.toMap(file -> file.getKey().replace(ID, id), Map.Entry::getValue));
                    var its = new ScriptedAgent(own.apply(Shop.PLAN), own.apply(Shop.TESTS), own.apply(Shop.CODE))
                            .as("planner", _ -> {
                                allAtWork.countDown();
                                while (allAtWork.getCount() > 0) {
                                    Deadline.after(Duration.ofMinutes(1)).pause(Duration.ofMillis(10));
                                }
                            });
                    return shop.job(its).start(Changes.Order.of(id, "Anything", null));
                })
                .toList();

        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (Future<ChangeReport> run : threads.invokeAll(runs, 2, TimeUnit.MINUTES)) {
                assertThat(run.get().status()).isEqualTo(Status.DELIVERED);
            }
        }
    }

    @Test
    void writersOnOneChangeTakeTurnsAndLoseNothing() throws Exception {
        shop.plumb("change", "new", ID, "--request", "Anything");

        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (Future<Reply> writer : threads.invokeAll(IntStream.range(0, 6)
                    .<Callable<Reply>>mapToObj(n -> () ->
                            n % 2 == 0 ? shop.plumb("log", "add", "task", "Note " + n) : shop.plumb("change", "resume"))
                    .toList())) {
                writer.get();
            }
        }

        assertThat(shop.onBranch(Shop.FOLDER + "/log.md")).contains("Note 0", "Note 2", "Note 4");
        assertThat(shop.onBranch(Shop.FOLDER + "/change.yaml").lines().filter(line -> line.contains("kind: resume")))
                .hasSize(3);
    }
}
