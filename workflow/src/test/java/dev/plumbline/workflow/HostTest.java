package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CODE;
import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.FOLDER;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.PLAN;
import static dev.plumbline.workflow.Shop.TESTS;
import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.run.HostDriver;
import dev.plumbline.workflow.run.NextStep;
import dev.plumbline.workflow.run.Submission;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The test plays an agent host, through next and report. */
class HostTest {
    private static final String DONE = "Done.\n```yaml\n# plumb-result\nstatus: done\n" + Shop.NARRATIVE + "\n```\n";
    private Shop shop;

    @BeforeEach
    void startChange(@TempDir Path temporary) {
        shop = new Shop(temporary);
        shop.plumb("change", "new", ID, "--request", "Take 10 off.");
    }

    private NextStep next() {
        return (NextStep) shop.plumb("next");
    }

    /** Does the due run's work, and gives the command that reports it. */
    private String[] work(String role, Map<String, String> files) {
        NextStep.Due due = next().runs().getFirst();
        assertThat(due.role()).isEqualTo(role);
        files.forEach((path, text) -> AtomicFiles.write(Path.of(due.worktree(), path), text));
        AtomicFiles.write(Path.of(due.resultFile()), DONE);
        return due.report().substring("plumb ".length()).split(" ");
    }

    private String tip() {
        return shop.git.run("rev-parse", "plumb/" + ID);
    }

    private void workUntilDelivery() {
        shop.plumb(work("planner", PLAN));
        shop.plumb(work("tester", TESTS));
        shop.plumb(work("implementer", CODE));
        shop.plumb(work("reviewer", Map.of()));
    }

    @Test
    void aHostTakesAChangeToDelivery() {
        assertThat(codes(shop.refused("deliver"))).containsExactly("NOT_DELIVERABLE");
        workUntilDelivery();

        assertThat(next().kind()).isEqualTo(NextStep.Kind.DELIVER);
        assertThat(((ChangeReport) shop.plumb("deliver")).agentRuns()).isEqualTo(4);
        assertThat(shop.onBranch("openspec/specs/cart/spec.md")).contains("Discount");
        assertThat(((NextStep) shop.plumb("next", "--change", ID)).kind()).isEqualTo(NextStep.Kind.DONE);
    }

    @Test
    void reportingTwiceChangesNothingHoweverTheRunIsNamed() {
        String resultFile = next().runs().getFirst().resultFile();
        String[] report = work("planner", PLAN);
        shop.plumb(report);
        String once = tip();
        shop.write("copy.md", DONE);

        for (String[] again : List.of(
                report,
                new String[] {"report", "--role", "planner"},
                new String[] {"report", "--file", resultFile},
                new String[] {"report", "--file", "copy.md"})) {
            var result = (Submission.Result) shop.plumb(again);
            assertThat(result.alreadyApplied()).isTrue();
            assertThat(result.next().runs().getFirst().role()).isEqualTo("tester");
        }
        assertThat(tip()).isEqualTo(once);
        assertThat(codes(shop.refused("report", "--role", "reviewer", "--file", "copy.md")))
                .containsExactly("ROLE_MISMATCH");
    }

    @Test
    void aHostsSubagentMeetsTheSameChecksAndBudgets() {
        shop.plumb(work("planner", PLAN));
        shop.plumb(work("tester", TESTS));

        PlumbException lie =
                shop.refused(work("implementer", Map.of(FOLDER + "/tasks.md", CODE.get(FOLDER + "/tasks.md"))));
        assertThat(codes(lie)).containsExactly("TESTS_FAILED");
        assertThat(((Submission.Result) lie.partial()).next().runs().getFirst().continues())
                .isEqualTo("implement-1");
        assertThat(codes(shop.refused(work("implementer", Map.of(FOLDER + "/change.yaml", "version: 2")))))
                .containsExactly("ROLE_OVERREACH");
        assertThat(codes(shop.refused(work("implementer", Map.of("test/total.test.mjs", "")))))
                .containsExactly("PROTECTED_CHANGED");

        assertThat(next().reasons()).extracting(Diagnostic::code).contains("CHANGE_PARKED");
    }

    @Test
    void aSecondAttemptMayGiveTheSameAnswer() {
        shop.write("answer.md", DONE);
        next();
        shop.refused("report", "--role", "planner", "--file", "answer.md");
        work("planner", PLAN);

        assertThat(((Submission.Result) shop.plumb("report", "--role", "planner", "--file", "answer.md")).runId())
                .isEqualTo("plan-2");
    }

    @Test
    void aGateComesWithItsFilesAndCommandsAndNoRoleCanReportOrDecide() {
        shop.write(ConfigFile.PATH, CONFIG.replace("autonomous", "checkpoint"));
        shop.plumb("change", "resume");
        shop.plumb(work("planner", PLAN));

        assertThat(next().gate().files()).contains(FOLDER + "/proposal.md");
        shop.plumb(next().gate().approve().substring("plumb ".length()).split(" "));
        String[] report = work("tester", TESTS);
        shop.caller = shop.caller.with(Map.of("PLUMB_ROLE", "tester"));
        assertThat(codes(shop.refused(report))).containsExactly("ROLE_FORBIDDEN");
    }

    @Test
    void onlyAStepThatIsAlreadyWorkedOutIsGivenWithoutRunningAnything() {
        assertThat(HostDriver.prepared(Project.find(shop.caller), ID)).isEmpty();
        NextStep step = next();

        assertThat(HostDriver.prepared(Project.find(shop.caller), ID)
                        .orElseThrow()
                        .text())
                .isEqualTo(step.text());
        shop.plumb("log", "add", "human", "Round down.");
        assertThat(HostDriver.prepared(Project.find(shop.caller), ID)).isEmpty();
        assertThat(TextFiles.read(Path.of(next().runs().getFirst().promptFile())))
                .contains("log.md");
    }

    @Test
    void aHeadlessRunFinishesWhatAHostBegan() {
        shop.plumb(work("planner", PLAN));
        var agent = new ScriptedAgent();

        shop.goOn(agent);

        assertThat(agent.roles).containsExactly("tester", "implementer", "reviewer");
    }

    @Test
    void aDocumentEditedAfterTheReviewKeepsTheVerdictAndIsDisclosed() {
        workUntilDelivery();
        Path worktree = new Changes(Project.find(shop.caller)).worktreeOf(ID);
        AtomicFiles.write(worktree.resolve("README.md"), "Now with discounts.");

        assertThat(codes(shop.refused("changeset", "verify"))).containsExactly("CHANGESET_DRIFT");
        assertThat(shop.plumb("changeset", "seal").text()).contains("verified and reviewed");
        shop.plumb("changeset", "verify");
        shop.plumb("deliver");

        assertThat(shop.message()).contains("Edited after the review:\n- README.md");
    }

    @Test
    void codeEditedAfterTheReviewIsVerifiedAndReviewedAgain() {
        workUntilDelivery();
        Path worktree = new Changes(Project.find(shop.caller)).worktreeOf(ID);
        AtomicFiles.write(worktree.resolve("extra.mjs"), "export const extra = 1;");

        assertThat(shop.plumb("changeset", "seal").text()).contains("extra.mjs", "not verified");

        assertThat(next().runs().getFirst().runId()).isEqualTo("review-2");
    }
}
