package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.DISCOUNT;
import static dev.plumbline.workflow.Shop.FOLDER;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.TOTAL;
import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Delivery to a local branch: a base that moves, the checklist, and work after a review. */
class DeliveryTest {
    private static final String SPEC = "openspec/specs/cart/spec.md";

    private final ScriptedAgent agent = new ScriptedAgent();
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
    }

    private void duringFirstReview(Runnable onMain) {
        agent.as("reviewer", turn -> {
            if (turn.attempt == 1) {
                onMain.run();
                shop.commit();
            }
        });
    }

    private void editSpec(String from, String to) {
        shop.write(SPEC, TextFiles.read(shop.root.resolve(SPEC)).replace(from, to));
    }

    private void assertOneCommitOnMain() {
        assertThat(shop.git.run("rev-parse", "plumb/" + ID + "^@")).isEqualTo(shop.git.run("rev-parse", "main"));
    }

    @Test
    void aMovedBaseIsTakenInAndProvenAgainWithoutAnotherAgentRun() {
        duringFirstReview(() -> {
            editSpec("sum its prices", "sum all its prices");
            shop.write(
                    "test/empty.test.mjs", Shop.TEST_HEAD + "test('empty', () => assert.equal(cart.total([]), 0));\n");
        });

        ChangeReport report = shop.run(agent);

        assertOneCommitOnMain();
        assertThat(report.agentRuns()).isEqualTo(4);
        assertThat(shop.onBranch(SPEC)).contains("sum all its prices", "Discount");
        assertThat(shop.onBranch(report.folder() + "/evidence/proof.md")).contains("3 passed");
    }

    @Test
    void aNewTestOnTheBaseThatTheChangeBreaksSendsItBack() {
        duringFirstReview(() -> shop.write(
                "test/free.test.mjs",
                Shop.TEST_HEAD + "test('never more', () => assert.ok((cart.discounted?.(-5) ?? 0) >= 0));\n"));
        agent.as(
                "implementer",
                turn -> turn.write(
                        "cart.mjs",
                        TOTAL + (turn.attempt == 1 ? DISCOUNT : DISCOUNT.replace(": sum", ": Math.max(0, sum)"))));

        assertThat(shop.run(agent).caught()).containsExactly("TESTS_FAILED");
        assertThat(agent.roles).endsWith("reviewer", "implementer", "reviewer");
        assertOneCommitOnMain();
    }

    @Test
    void aConflictGoesToTheImplementerAndAMarkerThatNoTestSeesIsStillCaught() {
        shop.write(ConfigFile.PATH, CONFIG.replace("returnsPerPhase: 1", "returnsPerPhase: 3"));
        duringFirstReview(() -> shop.write("NEWS", "Faster.\n"));
        agent.as("implementer", turn -> {
            if (turn.attempt != 2) {
                turn.write("NEWS", turn.attempt == 1 ? "Discounts.\n" : "Faster.\nDiscounts.\n");
            }
        });

        assertThat(shop.run(agent).caught()).containsExactly("BASE_CONFLICT");
        assertThat(agent.roles).endsWith("reviewer", "implementer", "implementer", "reviewer");
        assertThat(shop.onBranch("NEWS")).isEqualTo("Faster.\nDiscounts.");
    }

    @Test
    void deltasThatNoLongerMergeGoToThePlannerAndNeverOverwriteTheBase() {
        agent.as(
                "planner",
                turn -> turn.write(
                        FOLDER + "/specs/cart/spec.md", Shop.PLAN.get(FOLDER + "/specs/cart/spec.md") + """
                ## MODIFIED Requirements
                ### Requirement: Total
                The cart SHALL sum its prices before discounts.

                #### Scenario: Two items
                - **WHEN** it holds 1 and 2
                - **THEN** the total is 3
                """));
        agent.as(
                "tester",
                turn -> turn.write(
                        FOLDER + "/coverage.yaml",
                        "cart: {Discount: {Large order: {tests: [{name: large order}]}}, Total: {Two items: {tests: [{name: large order}]}}}"));
        duringFirstReview(() -> editSpec("sum its prices", "sum its prices in euros"));

        assertThat(codes(shop.stop(agent))).contains("DELTA_CONFLICT", "CHANGE_PARKED");
        assertThat(agent.prompts.get(4)).contains("# Planner", "in euros");
        assertThat(shop.onBranch(SPEC)).contains("in euros");
    }

    @Test
    void aCommitThatWasMadeJustBeforeAFailureIsUsedAndItsHooksDoNotRunAgain() throws IOException {
        Path hooks = shop.root.resolve(".git/hooks");
        shop.write(".git/hooks/pre-commit", "#!/bin/sh\necho ran >> \"$HOME/hook\"\n");
        shop.write(
                ".git/hooks/post-commit",
                "#!/bin/sh\ntouch '" + shop.root + "/.git/refs/heads/plumb/" + ID + ".lock'\n");
        for (String hook : List.of("pre-commit", "post-commit")) {
            Files.setPosixFilePermissions(hooks.resolve(hook), PosixFilePermissions.fromString("rwx------"));
        }

        assertThat(codes(shop.stop(agent))).containsExactly("GIT_FAILED");
        shop.plumb("deliver");

        assertOneCommitOnMain();
        assertThat(TextFiles.read(shop.caller.userHome().resolve("hook"))).isEqualTo("ran\n");
        assertThat(shop.message()).containsPattern("Plumb-Intent-Key: " + ID + ":\\p{XDigit}{16}");
    }

    /** Each edit is put straight on the branch, past the checks of the phases. */
    @Test
    void everyItemOfTheChecklistCanFail() {
        shop.write(".git/hooks/pre-commit", "#!/bin/sh\nexit 1\n");
        assertThat(shop.root.resolve(".git/hooks/pre-commit").toFile().setExecutable(true))
                .isTrue();
        shop.stop(agent);
        String reviewed = shop.git.run("rev-parse", "plumb/" + ID);
        assertThat(shop.plumb("deliver", "--check").text()).doesNotContain("✗");
        Path worktree = new Changes(Project.find(shop.caller)).worktreeOf(ID);
        var git = new Git(shop.caller.in(worktree));

        """
            DOD_1 | tasks.md                         | [x]                 | [ ]
            DOD_2 | ../../../cart.mjs                | 10                  | 11
            DOD_3 | ../../../test/total.test.mjs     | , 3)                | , 3 )
            DOD_3 | ../../../test/discount.test.mjs  | , 90)               | , 90 )
            DOD_4 | specs/cart/spec.md               | Large order         | Huge order
            DOD_5 | change.yaml                      | testsToEdit: []     | testsToEdit: [{file: a, reason: b}]
            DOD_6 | specs/cart/spec.md               | ADDED               | MODIFIED
            DOD_7 | runs/config.yaml                 | reports:            | manualPlan: always, reports:
            DOD_8 | change.yaml                      | questions: []       | questions: [{id: Q1, priority: p0, text: Why}]
            DOD_9 | proposal.md                      | less                | more
            """.lines().map(row -> row.split(" *\\| *")).forEach(row -> {
            git.run("reset", "-q", "--hard", reviewed);
            Path path = worktree.resolve(FOLDER).resolve(row[1]);
            AtomicFiles.write(path, TextFiles.read(path).replace(row[2], row[3]));
            git.run("commit", "-qa", "--no-verify", "-m", "Tamper\n\nPlumb-Change: " + FOLDER);
            git.run("update-ref", "refs/plumb/changes/" + ID, "HEAD");

            assertThat(codes(shop.refused("deliver", "--check"))).as(row[1]).contains(row[0]);
        });
    }

    @Test
    void resumeKeepsTheFolderInTheArchiveAndEndsInOneCommitAgain() {
        String folder = shop.run(agent).folder();
        assertThat(codes(shop.refused("change", "resume", ID))).containsExactly("NOTHING_TO_RESUME");
        var second = new ScriptedAgent(Map.of(), Map.of(), Map.of("cart.mjs", TOTAL + "// Ten off.\n" + DISCOUNT));

        var resumed = (ChangeReport) shop.plumb("change", "resume", ID, "--comment", "Explain the 10.");
        assertThat(resumed.folder()).isEqualTo(folder);
        assertThat(shop.onBranch(SPEC)).contains("Discount");
        ChangeReport report = shop.goOn(second);

        assertThat(second.roles).containsExactly("implementer", "reviewer");
        assertThat(second.prompts.getFirst()).contains("Explain the 10.");
        assertThat(report.folder()).isEqualTo(folder);
        assertThat(shop.onBranch(SPEC)).containsOnlyOnce("Requirement: Discount");
        assertThat(shop.onBranch("cart.mjs")).contains("Ten off");
        assertOneCommitOnMain();
    }

    @Test
    void reopenRestoresTheSpecsOfTheBaseBranchAndReturnsToThePlan() {
        shop.run(agent);
        editSpec("sum its prices", "sum all its prices");
        shop.commit();

        var reopened = (ChangeReport) shop.plumb("change", "reopen", ID, "--comment", "Think of refunds.");

        assertThat(reopened)
                .extracting(ChangeReport::phase, ChangeReport::folder)
                .containsExactly("plan", FOLDER);
        assertThat(shop.onBranch(SPEC)).isEqualTo(shop.git.run("show", "main:" + SPEC));
        assertThat(shop.goOn(agent).agentRuns()).isEqualTo(8);
        assertThat(agent.prompts.get(4)).contains("Think of refunds.");
        assertOneCommitOnMain();
        shop.git.run("merge", "-q", "plumb/" + ID);
        assertThat(codes(shop.refused("change", "reopen", ID))).containsExactly("CHANGE_MERGED");
    }
}
