package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.workflow.metrics.ShowMetrics;
import dev.plumbline.workflow.metrics.Summary;
import dev.plumbline.workflow.run.ChangeReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can be read from change records: lists, ratings and metrics. */
class RecordsTest {
    private final ScriptedAgent agent = new ScriptedAgent();
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
    }

    private ShowMetrics.Metrics metrics() {
        return (ShowMetrics.Metrics) shop.plumb("metrics");
    }

    @Test
    void metricsCountEachChangeOnceBeforeAndAfterItIsMerged() {
        agent.as("implementer", turn -> {
            turn.write("cart.mjs", Shop.TOTAL + (turn.attempt == 1 ? "" : Shop.DISCOUNT));
            turn.result = "log: [{tag: CODE, text: \"Sums are\\n in euros\"}, {tag: HUMAN, text: Approved}]";
        });
        shop.run(agent);
        shop.plumb("change", "new", "given-up", "--request", "Anything");
        shop.plumb("change", "resume");
        shop.plumb("change", "abandon", "given-up");
        shop.plumb("change", "rate", ID, "--score", "3");

        Summary before = metrics().summary();
        shop.git.run("merge", "-q", "plumb/" + ID);
        assertThat(metrics().summary()).isEqualTo(before);
        shop.plumb("change", "rate", ID, "--score", "5");
        shop.git.run("branch", "-q", "-d", "plumb/" + ID);

        assertThat(before)
                .extracting(
                        Summary::changes,
                        Summary::autonomousShare,
                        Summary::totalCostUsd,
                        Summary::meanRating,
                        Summary::returns,
                        Summary::interventionsPerChange)
                .containsExactly(2, 0.5, 1.25, 3.0, Map.of("implement", 1L), 0.5);
        assertThat(metrics().summary().meanRating()).isEqualTo(5);
        assertThat(metrics().summary().agentMinutesByPhase()).containsOnlyKeys("plan", "cover", "implement", "review");
        assertThat(shop.plumb("change", "list").text()).contains(ID, "delivered", "given-up");
        assertThat(shop.plumb("change", "show", ID).text()).contains("implement-2", "scripted-model", "5 of 5");
        assertThat(shop.plumb("log", "show", "--change", ID).text())
                .contains("implementer [CODE] Sums are in euros", "[TASK] Approved");
    }

    @Test
    void aRatingLeavesACommitThatAPersonAddedToTheBranch() {
        shop.run(agent);
        shop.git.run("switch", "-q", "plumb/" + ID);
        shop.write("NOTES", "Mine");
        shop.commit();
        shop.git.run("switch", "-q", "main");

        assertThat(codes(shop.refused("change", "rate", ID, "--score", "4"))).containsExactly("BRANCH_DIVERGED");

        assertThat(shop.onBranch("NOTES")).isEqualTo("Mine");
        assertThat(shop.git.run("worktree", "list").lines()).hasSize(1);
    }

    private void store(String record) {
        String base = shop.git.run("rev-parse", "HEAD");
        shop.git.run("switch", "-qc", "plumb/" + ID);
        Shop.PLAN.forEach(shop::write);
        shop.write(Shop.FOLDER + "/change.yaml", record.replace("BASE", base));
        shop.write(Shop.FOLDER + "/request.md", "Take 10 off.\n");
        shop.write(Shop.FOLDER + "/runs/config.yaml", CONFIG.replace("autonomous", "checkpoint"));
        shop.git.run("add", "-A");
        shop.git.run("commit", "-qm", "Plan\n\nPlumb-Change: " + Shop.FOLDER);
        shop.git.run("switch", "-q", "main");
    }

    @Test
    void aChangeInTheFirstFormatGoesOnToDelivery() {
        store("""
                version: 1
                change: {id: add-discount, title: Take 10 off., created: '2027-01-01T10:00:00Z', base: BASE}
                position: {phase: plan, status: waiting-approval, returns: {plan: 1}, feedback: []}
                facts:
                  plan: {size: normal, routes: [], existingBehaviour: [], testsToEdit: []}
                  testerFiles: []
                  proof: []
                history:
                  runs: [{role: planner, runner: claude, started: '2027-01-01T10:00:01Z', millis: 60000, costUsd: 2.0}]
                  gates: [{gate: plan, approved: false, by: Dev, terminal: true, at: '2027-01-01T10:05:00Z', comment: Shorter}]
                  caught: [{severity: error, code: ARTIFACT_MISSING, message: Missing., fix: Write it.}]
                """);

        shop.plumb("approve", "plan");
        ChangeReport report = shop.goOn(agent);

        assertThat(report)
                .extracting(ChangeReport::agentRuns, ChangeReport::costUsd, ChangeReport::caught)
                .containsExactly(4, 2.75, List.of("ARTIFACT_MISSING"));
        assertThat(shop.plumb("change", "show", ID).text()).contains("plan rejected by Dev: Shorter");
    }

    @Test
    void aRecordOfALaterFormatIsNotBlamedForItsKeys() {
        store("version: 99\nunheard: of\n");

        assertThat(shop.refused("status", "--change", ID)).hasMessageContaining("Upgrade Plumbline");
        shop.plumb("change", "new", "another", "--request", "Anything");
        assertThat(shop.plumb("status").text()).as("and hides no other change").contains("another");
        assertThat(codes(shop.refused("change", "rate", ID, "--score", "6"))).containsExactly("BAD_USAGE");
    }
}
