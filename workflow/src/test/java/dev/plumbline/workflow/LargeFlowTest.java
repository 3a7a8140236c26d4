package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.FOLDER;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.workflow.run.ChangeReport;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeFlowTest {
    private final ScriptedAgent agent = new ScriptedAgent();
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
    }

    private List<String> phases() {
        return agent.tasks.stream()
                .map(task -> task.caller().variable("PLUMB_PHASE").orElseThrow())
                .toList();
    }

    @Test
    void aPlannerThatPicksLargeGetsTheResearchFirstAndEveryArtifactASecondReader() {
        agent.as("planner", turn -> turn.result = turn.attempt == 1 ? "size: large" : "complexity: high");
        agent.as(
                "researcher",
                turn -> turn.result =
                        "request: [{quote: orders of 100, status: contradicted, evidence: no orders exist}]");

        ChangeReport report = shop.run(agent);

        assertThat(phases())
                .containsExactly(
                        "plan",
                        "research",
                        "propose",
                        "plan",
                        "challenge",
                        "cover",
                        "tests-review",
                        "tasks",
                        "tasks",
                        "tasks",
                        "inspect",
                        "review");
        assertThat(agent.prompts.get(2)).contains("evidence/research-1.md", "C1: The code contradicts");
        assertThat(agent.tasks)
                .extracting(AgentTask::access)
                .containsSubsequence(AgentTask.Access.READ, AgentTask.Access.WRITE, AgentTask.Access.RUN);
        assertThat(agent.roles).containsSequence("surveyor", "implementer", "reviewer", "verifier");
        assertThat(shop.onBranch(report.folder() + "/ledger.md")).contains("Task 1.1: complete");
        assertThat(shop.git.run("rev-list", "--count", "main..plumb/" + ID)).isEqualTo("1");
        assertThat(agent.tasks.get(8).tier()).isEqualTo(Config.Tier.COMPLEX);
        assertThat(shop.onBranch(report.folder() + "/evidence/challenge-1.md")).contains("plumb-result");
        assertThat(shop.message()).contains("no orders exist");
    }

    @Test
    void eachCriticSendsWorkBackToItsAuthorWhoGoesOnWithItsConversation() {
        shop.plumb("change", "new", ID, "--request", "Anything", "--size", "large");
        agent.as(
                "challenger",
                turn -> turn.result = turn.attempt == 1 ? "findings: [{level: blocking, text: Refunds break}]" : "");
        agent.as(
                "reviewer",
                turn -> turn.result =
                        turn.attempt == 1 ? "findings: [{level: blocking, text: Asserts too little}]" : "");

        shop.goOn(agent);

        assertThat(phases())
                .containsSequence(
                        "plan",
                        "challenge",
                        "plan",
                        "challenge",
                        "cover",
                        "tests-review",
                        "cover",
                        "tests-review",
                        "tasks");
        assertThat(agent.tasks.get(2).resume()).isNull();
        assertThat(agent.tasks.get(4).resume().id()).isEqualTo("planner-talk");
        assertThat(agent.prompts.get(4)).contains("Refunds break");
    }

    @Test
    void aTaskCanSendATestBackAndWhatTheTasksLeaveRedGoesToAnImplementer() {
        shop.plumb("change", "new", ID, "--request", "Anything", "--size", "large");
        agent.as("implementer", turn -> {
            turn.write("cart.mjs", Shop.TOTAL + (turn.phase().equals("tasks") ? "// Nearly.\n" : Shop.DISCOUNT));
            turn.result =
                    turn.attempt == 1 ? "status: blocked\nblocker: {category: tests, message: The test is unfair}" : "";
        });

        ChangeReport report = shop.goOn(agent);

        assertThat(phases())
                .endsWith("tasks", "cover", "tests-review", "tasks", "tasks", "implement", "inspect", "review");
        assertThat(report.caught()).containsExactly("TASK_BLOCKED", "TESTS_FAILED");
    }

    @Test
    void testsThatAPersonSentBackReturnToThemWithoutAnotherReview() {
        shop.plumb("change", "new", ID, "--request", "Anything", "--size", "large", "--autonomy", "supervised");
        for (String gate : List.of("proposal", "plan")) {
            assertThatThrownBy(() -> shop.goOn(agent)).hasMessageContaining("plumb approve " + gate);
            shop.plumb("approve", gate);
        }
        assertThatThrownBy(() -> shop.goOn(agent)).hasMessageContainingAll("plumb approve tests", "tests-review-1.md");
        shop.plumb("reject", "tests", "--comment", "Cover 99 too");

        assertThatThrownBy(() -> shop.goOn(agent)).hasMessageContaining("plumb approve tests");
        assertThat(phases()).endsWith("cover", "tests-review", "cover");
    }

    @Test
    void aVerifierTriesWhatNoTestCoversAndItsFailureOutranksItsDone() {
        agent.as("planner", turn -> turn.result = "to_check: [The receipt prints]");
        agent.as("verifier", turn -> {
            turn.write("screenshot.png", "left by the app");
            turn.result =
                    "checks: [{id: V1, result: " + (turn.attempt == 1 ? "FAIL" : "PASS") + ", evidence: Printed it}]";
        });

        ChangeReport report = shop.run(agent);

        assertThat(agent.roles).endsWith("implementer", "verifier", "implementer", "verifier", "reviewer");
        assertThat(report.caught()).containsExactly("CHECK_FAILED");
        assertThat(shop.onBranch("screenshot.png")).isEmpty();
    }

    @Test
    void whatTheVerifierDidNotTryNeedsARulingAndGoesIntoTheManualPlan() {
        agent.as("planner", turn -> turn.result = "to_check: [The receipt prints]");
        agent.as("tester", turn -> turn.write(FOLDER + "/coverage.yaml", Shop.coverage("manual: needs a *till*")));
        agent.as(
                "reviewer",
                turn -> turn.result = "dispositions:\n- {item: G1, disposition: manual_gap_accepted, reason: Fine}\n"
                        + (turn.attempt == 1
                                ? ""
                                : "- {item: V1, disposition: manual_gap_accepted, reason: No printer}"));

        ChangeReport report = shop.run(agent);

        assertThat(report.caught()).containsExactly("REVIEW_DISPOSITION_MISSING");
        assertThat(shop.onBranch(report.folder() + "/test-plan.md"))
                .contains("needs a \\*till\\*", "the shopper pays 90", "- [ ] Not confirmed: The receipt prints");
    }

    @Test
    void aFileThatRegistersOnlyTheModelOfANewModuleIsPutToTheVerifier() {
        shop.write("registry.mjs", "export const operations = ['total'];\n");
        shop.write(ConfigFile.PATH, CONFIG + "wiring: {strict: true}");
        shop.commit();
        agent.as("planner", turn -> turn.result = "wiring: [{analog: total, new: discounted}]");

        assertThat(codes(shop.stop(agent))).contains("WIRING_MISSING");
        assertThat(agent.prompts.getLast()).contains("registry.mjs names total").doesNotContain("cart.mjs names");
        assertThat(shop.plumb("wiring", "--analog", "total", "--new", "prices").text())
                .contains("registry.mjs")
                .doesNotContain("cart.mjs");
    }
}
