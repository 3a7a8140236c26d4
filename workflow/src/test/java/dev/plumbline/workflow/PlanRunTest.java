package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.workflow.roles.Tiers;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.run.Job;
import dev.plumbline.workflow.store.Changes;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanRunTest {
    private static final String EVEN =
            "findings: [{severity: minor, plan_mandated: true, file: 'median.mjs:1', text: Wrong for even lengths}]";

    private final Crew crew = new Crew();
    private Shop shop;

    @BeforeEach
    void writePlan(@TempDir Path temporary) {
        shop = new Shop(temporary);
        shop.write(Stats.FILE, Stats.PLAN);
        shop.write("docs/stats.md", "The median of an even number of values is the mean of the middle two.");
    }

    private ChangeReport run() {
        Job job = shop.job(Stats.honest(crew));
        return crew.tasks.isEmpty()
                ? job.start(new Changes.Order("stats", null, "Execute it.", null, null, Stats.FILE))
                : job.resume("stats");
    }

    private PlumbException stop() {
        return catchThrowableOfType(PlumbException.class, this::run);
    }

    private String ledger() {
        return shop.plumb("plan", "ledger", "--change", "stats").text();
    }

    private String delivered(String path) {
        return shop.git.run("show", "plumb/stats:" + path) + "\n";
    }

    private void alwaysAnotherFix(String runs) {
        crew.on(runs, turn -> {
            Stats.TASK_2.forEach(turn::write);
            turn.write(
                    "median.mjs",
                    Stats.WRONG_MEDIAN + "// " + turn.task.packetFolder().getFileName());
            return "status: DONE";
        });
    }

    @Test
    void aDefectThatThePlanDictatesIsFoundFixedByTheSameImplementerAndShownWithItsCommit() {
        shop.commit();
        crew.says("t2-review-1", EVEN)
                .writes("t2-implement-2", Map.of("median.mjs", Stats.MEDIAN))
                .says("t2-review-2", "addressed: [t2.1]");
        crew.says("t3-review-1", "findings: [{severity: minor, text: 'A <b>terse</b> name'}]");

        run();

        assertThat(crew.runs())
                .containsExactly(
                        "survey-1",
                        "t1-implement-1",
                        "t1-review-1",
                        "t2-implement-1",
                        "t2-review-1",
                        "t2-implement-2",
                        "t2-review-2",
                        "t3-implement-1",
                        "t3-review-1",
                        "final-review-1");
        assertThat(crew.tasks.get("t2-implement-1").resume()).isNull();
        assertThat(crew.tasks.get("t2-implement-2").resume().id()).isEqualTo("t2-implement-1");
        assertThat(crew.told("t2-implement-1"))
                .contains("Task 2: Median", "No dependencies.")
                .doesNotContain("Task 3");
        assertThat(crew.told("t2-review-2"))
                .contains("+export function median", "T2.1")
                .doesNotContain("+++ b/test/median");
        assertThat(crew.told("final-review-1")).contains("+export const mean", "terse", "4 tests passed");
        String fix = shop.git.run("log", "--format=%H", "--grep=^Fix T2.1", "plumb/stats");
        assertThat(delivered(".plumb/plans/stats/ledger.md"))
                .isEqualTo(ledger())
                .contains(
                        Stats.FILE,
                        "- T2.1 (important) median.mjs:1: Wrong for even lengths — fixed " + fix.substring(0, 10),
                        "- T3.1 (minor) A \\<b\\>terse\\</b\\> name — deferred",
                        "R-1 The plan dictates the defect T2.1",
                        "1 fix round, review clean");
        assertThat(shop.git
                        .run("log", "--reverse", "--format=%s", "main..plumb/stats")
                        .lines())
                .containsExactly(
                        "Task 1: Mean", "Task 2: Median", "Fix T2.1", "Task 3: Describe", "Record the ledger of stats");
        assertThat(delivered("median.mjs")).isEqualTo(Stats.MEDIAN);
        assertThat(delivered(Stats.FILE)).isEqualTo(Stats.PLAN.replace("[ ]", "[x]"));
        assertThat(shop.git.run("show", "refs/plumb/history/stats:.plumb/plans/stats/evidence/t2-implement-1.md"))
                .startsWith("DONE\n");
        assertThat(shop.git.run("worktree", "list").lines()).hasSize(1);
    }

    @Test
    void roundsFourAndFiveGetAFreshStrongerImplementerAndThenTheFindingIsAdjudicated() {
        alwaysAnotherFix("t2-(implement|fix\\d)-\\d");
        crew.says("t2-review-1", EVEN)
                .says("t2-adjudicate-1", "rulings: [{finding: T2.1, ruling: rejected, reason: Lists are odd here}]");

        run();

        assertThat(crew.runs())
                .filteredOn(run -> run.startsWith("t2") && !run.contains("review"))
                .containsExactly(
                        "t2-implement-1",
                        "t2-implement-2",
                        "t2-implement-3",
                        "t2-implement-4",
                        "t2-fix4-1",
                        "t2-fix5-1",
                        "t2-adjudicate-1");
        Config.Tier usual = crew.tasks.get("t2-implement-4").tier();
        assertThat(crew.tasks.get("t2-fix5-1"))
                .extracting(AgentTask::resume, AgentTask::tier)
                .containsExactly(null, Tiers.above(usual));
        assertThat(crew.told("t2-fix4-1")).contains("Wrong for even lengths", "I made 7 commits");
        assertThat(ledger()).contains("— rejected Lists are odd here", "5 fix rounds, 1 parked");
    }

    @Test
    void aFixThatChangesNothingIsNotReviewedAndABlockingFindingWaitsForAPerson() {
        crew.says("t2-review-1", EVEN).says("t2-(fix\\d-1|adjudicate-1)", "");
        crew.writes("t2-fix6-1", Map.of());

        assertThat(codes(stop())).containsExactly("FINDING_BLOCKS", "CHANGE_BLOCKED");
        assertThat(crew.runs()).doesNotContain("t2-review-2", "t3-implement-1");
        crew.says("t2-adjudicate-2", "rulings: [{finding: T2.1, ruling: deferred, reason: As told}]");
        shop.plumb("change", "resume", "--comment", "Leave the median for now.");
        run();

        assertThat(crew.told("t2-adjudicate-2")).contains("Leave the median for now.");
        assertThat(ledger()).contains("H-1 Leave the median for now.", "— deferred As told");
    }

    @Test
    void failingTestsAreFoundWhateverTheReportSaysAndTestsThatTheTaskDoesNotNameAreProtected() {
        crew.writes("t1-implement-1", Stats.module("mean", "export const mean = () => 0;", "mean([1, 3]), 2"));
        crew.writes("t1-implement-2", Map.of("test/total.test.mjs", ""));

        assertThat(run().caught()).containsExactly("TESTS_FAILED", "PROTECTED_CHANGED");
        assertThat(crew.runs()).containsSequence("t1-implement-1", "t1-implement-2", "t1-implement-3", "t1-review-1");
        assertThat(ledger()).containsPattern("T1.1 \\(failing\\) .*mean.* — fixed \\p{XDigit}{10}");
        assertThat(delivered("test/total.test.mjs")).isEqualTo(Shop.OLD_TEST);
    }

    @Test
    void aNewProjectMayHaveNoReportUntilItHasTests() {
        Folders.delete(shop.root.resolve("test"));
        shop.write(ConfigFile.PATH, Shop.CONFIG.replace("node --test", "test -f mea?.mjs && node --test"));
        shop.commit();
        crew.writes("t1-implement-1", Map.of("README", "Scaffolding."))
                .writes("t2-implement-1", Stats.TASK_2)
                .writes("t2-implement-2", Stats.TASK_1);

        assertThat(run().caught()).containsExactly("TESTS_FAILED");
        assertThat(ledger()).contains("T2.1 (failing)").doesNotContain("T1.1");
    }

    @Test
    void aTestMayBeLeftFailingForALaterTaskButNotPastTheLast() {
        crew.on("t1-implement-1", turn -> {
            Stats.module("mean", "export const mean = () => 2;", "mean([4]), 4").forEach(turn::write);
            return "expected_failures: [mean]";
        });
        crew.writes("t3-implement-1", Map.of())
                .writes("final-implement-1", Map.of("mean.mjs", Stats.TASK_1.get("mean.mjs")));

        run();

        assertThat(crew.told("t1-review-1")).contains("These fail");
        assertThat(ledger()).doesNotContain("T1.1").containsPattern("C-1 \\(failing\\) .* — fixed");
    }

    @Test
    void eachStatusGetsItsOwnResponseAndNoDispatchIsRepeatedUnchanged() {
        crew.choosesModels = false;
        crew.on("t1-implement-1", turn -> {
            Stats.TASK_1.forEach(turn::write);
            return "status: DONE_WITH_CONCERNS\nnote: Empty lists throw";
        });
        crew.says("t2-implement-1", "status: NEEDS_CONTEXT\nnote: What is it for?")
                .says("t2-implement-2", "status: BLOCKED\nnote: Too hard")
                .says("t2-takeover-1", "status: BLOCKED\nnote: Still too hard");

        PlumbException stop = stop();
        shop.plumb("change", "resume", "--comment", "Sort first.");
        run();

        assertThat(stop.status()).isEqualTo(ExitStatus.WAITING_FOR_PERSON);
        assertThat(stop).hasMessageContaining("Task 2: Still too hard");
        assertThat(crew.told("t1-review-1")).contains("DONE_WITH_CONCERNS", "Empty lists throw");
        assertThat(crew.told("t2-implement-2")).contains("Task 3: Describe", "Empty lists throw");
        assertThat(crew.tasks.get("t2-takeover-1").tier())
                .isEqualTo(Tiers.above(crew.tasks.get("t2-implement-1").tier()));
        assertThat(crew.told("t2-takeover-2")).contains("Sort first.");
        assertThat(ledger())
                .contains("concern: Empty lists throw")
                .containsOnlyOnce("chose no model for the implementer");
    }

    @Test
    void conflictsAreRaisedOnceAndOnlyOneThatTheSpecDoesNotSettleHalts() {
        crew.says(
                "survey-1",
                "conflicts:\n- {task: 2, plan: Upper | middle, spec: Mean of both, ruling: Follow the spec}\n- {plan: 'Joins with /', spec: Silent}");

        assertThat(stop()).hasMessageContaining("PLAN_CONFLICT").hasMessageNotContaining("Upper");
        assertThat(crew.runs()).containsExactly("survey-1");
        shop.plumb("change", "resume", "--comment", "A slash is fine.");
        run();

        assertThat(crew.runs()).containsOnlyOnce("survey-1").doesNotContain("survey-2");
        assertThat(crew.told("t2-implement-1")).contains("Follow the spec");
        assertThat(crew.told("t1-implement-1")).doesNotContain("Follow the spec");
        assertThat(ledger()).contains("| R-1 | 2 | Upper \\| middle | Mean of both |", "R-2 A slash is fine.");
    }

    @Test
    void theFinalReviewGetsOneFixAndOneReReview() {
        crew.says(
                        "final-review-1",
                        "findings: [{severity: critical, text: One}, {severity: important, text: Two}, {severity: minor, text: Three}]")
                .writes("final-implement-1", Map.of("median.mjs", Stats.MEDIAN))
                .says("final-review-2", "addressed: [C-1]")
                .says("final-adjudicate-1", "rulings: [{finding: I-1, ruling: deferred, reason: Later}]");

        run();

        assertThat(crew.runs()).endsWith("final-review-1", "final-implement-1", "final-review-2", "final-adjudicate-1");
        assertThat(crew.told("final-implement-1")).contains("One", "Two", "Three");
        assertThat(ledger())
                .contains(
                        "C-1 (critical) One — fixed",
                        "I-1 (important) Two — deferred Later",
                        "M-1 (minor) Three — deferred");
    }

    @Test
    void aStepForAPersonStopsTheRunWhereItStandsAndTheirEditsAndAnEditedPlanAreTakenIn() {
        shop.write(
                Stats.FILE,
                Stats.PLAN.replace(
                        "test and the function**\n",
                        "test and the function**\n- [ ] **Step 2 (human): Check it against the spreadsheet**\n"));

        PlumbException stop = stop();
        Path worktree = Path.of(((ChangeReport) stop.partial()).worktree());
        assertThat(worktree.resolve("mean.mjs")).exists();
        AtomicFiles.write(worktree.resolve("NOTES"), "Checked.\n");
        shop.write(
                Stats.FILE,
                TextFiles.read(shop.root.resolve(Stats.FILE)).replace("Task 3: Describe", "Task 3: Summarise"));
        shop.plumb("change", "resume");
        run();

        assertThat(stop.status()).isEqualTo(ExitStatus.WAITING_FOR_PERSON);
        assertThat(stop).hasMessageContaining("spreadsheet");
        assertThat(crew.runs()).containsOnlyOnce("t1-implement-1").doesNotContain("t1-implement-2");
        assertThat(delivered("NOTES")).isEqualTo("Checked.\n");
        assertThat(ledger()).contains("Summarise");
    }

    @Test
    void aRunThatDiesInAFixRoundGoesOnThereWithTheEditsSoFar() {
        var died = new AtomicBoolean();
        crew.says("t2-review-1", EVEN).says("t2-review-2", "addressed: [T2.1]").on("t2-implement-2", turn -> {
            if (!died.getAndSet(true)) {
                turn.write("median.mjs", Stats.MEDIAN);
                throw new PlumbException(Deadline.CANCELLED, "Stopped.", "Run again.");
            }
            return "";
        });

        stop();
        assertThat(ledger()).contains("Task 2: fix round 1/5, implement", "— open");

        assertThat(run().agentRuns()).isEqualTo(10);
        assertThat(delivered("median.mjs")).isEqualTo(Stats.MEDIAN);
    }
}
