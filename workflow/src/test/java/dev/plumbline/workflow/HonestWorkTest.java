package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.DISCOUNT;
import static dev.plumbline.workflow.Shop.FOLDER;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.NEW_CASE;
import static dev.plumbline.workflow.Shop.NODE_TEST;
import static dev.plumbline.workflow.Shop.OLD_TEST;
import static dev.plumbline.workflow.Shop.TEST_HEAD;
import static dev.plumbline.workflow.Shop.TOTAL;
import static dev.plumbline.workflow.Shop.coverage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.state.Status;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HonestWorkTest {
    private final ScriptedAgent agent = new ScriptedAgent();
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
    }

    @Test
    void isDeliveredAsOneCommitWithCodeTestsAndSpecsAndTheCheckoutIsUntouched() {
        shop.write("notes.txt", "mine");
        String head = shop.git.run("rev-parse", "HEAD");

        ChangeReport report = shop.run(agent.as("implementer", turn -> turn.shell(NODE_TEST)));

        assertThat(agent.roles).containsExactly("planner", "tester", "implementer", "reviewer");
        assertThat(report.status()).isEqualTo(Status.DELIVERED);
        assertThat(report.costUsd()).isEqualTo(1.0);
        assertThat(shop.git.run("log", "--format=%s", "main..plumb/" + ID)).isEqualTo("Discount large orders");
        assertThat(shop.git.run("diff", "--name-only", "main", report.commit()).lines())
                .contains(
                        "cart.mjs",
                        "test/discount.test.mjs",
                        "openspec/specs/cart/spec.md",
                        report.folder() + "/evidence/proof.md")
                .noneMatch(path -> path.equals("report.xml") || path.contains("/runs/") || path.startsWith(FOLDER));
        assertThat(shop.onBranch("openspec/specs/cart/spec.md"))
                .contains("Requirement: Total", "Requirement: Discount");
        assertThat(shop.git.run("rev-parse", "HEAD")).isEqualTo(head);
        assertThat(shop.git.run("status", "--porcelain")).isEqualTo("?? notes.txt");
        assertThat(shop.git.run("worktree", "list").lines()).hasSize(1);
        assertThat(shop.goOn(agent)).isEqualTo(report);
    }

    @Test
    void worksInAProjectWithNoSpecsNoTestsAndAnUncommittedConfig() {
        shop.git.run("rm", "-rq", "openspec", "test", ".plumb");
        shop.commit();
        shop.write(ConfigFile.PATH, CONFIG);

        shop.run(agent);

        assertThat(shop.onBranch("openspec/specs/cart/spec.md")).contains("Requirement: Discount");
    }

    @Test
    void aFalseDoneGoesBackWithTheEvidenceAndTheLastAllowedAttemptCounts() {
        ChangeReport report = shop.run(agent.as("implementer", turn -> {
            if (turn.attempt == 1) {
                turn.write("cart.mjs", TOTAL + "export const discounted = sum => sum;\n");
            }
        }));

        assertThat(report.caught()).containsExactly("TESTS_FAILED");
        assertThat(agent.prompts.get(3)).contains("TESTS_FAILED", "large order", "100");
    }

    @Test
    void theTesterMayExtendAnOldTestFileAndTheImplementerMayAddTestsAndDependencies() {
        shop.write("package.json", "{\"scripts\": {\"test\": \"" + NODE_TEST + "\"}}");
        shop.write(ConfigFile.PATH, CONFIG.replace(NODE_TEST, "npm test"));
        shop.commit();
        agent.as("tester", turn -> {
            turn.shell("rm test/discount.test.mjs");
            turn.write("test/total.test.mjs", OLD_TEST.replace("import assert", "import assert, {ok}") + NEW_CASE);
        });
        agent.as("implementer", turn -> {
            turn.write("test/small.test.mjs", TEST_HEAD + "test('small', () => assert.equal(cart.discounted(5), 5));");
            turn.write(
                    "package.json",
                    "{\"dependencies\": {\"a\": \"1\"}, \"scripts\": {\"lint\": \"x\", \"test\": \"" + NODE_TEST
                            + "\"}}");
        });

        assertThat(shop.run(agent).caught()).isEmpty();
    }

    @Test
    void declaredExceptionsPassOnceTheReviewerAcceptsThemAndTheCommitListsThem() {
        agent.as("planner", turn -> turn.result = """
                existing_behaviour: [{scenario: large order, reason: it shipped unspecified}]
                tests_to_edit: [{file: test/total.test.mjs, tests: [sums prices], reason: it is renamed}]
                """);
        agent.as("tester", turn -> turn.write("test/total.test.mjs", OLD_TEST.replace("sums prices", "adds up")));
        agent.as(
                "reviewer",
                turn -> turn.result =
                        "dispositions: [{item: D1, disposition: satisfied}, {item: D2, disposition: satisfied}]");
        shop.write("cart.mjs", TOTAL + DISCOUNT);
        shop.commit();

        ChangeReport report = shop.run(agent);

        assertThat(report.caught()).isEmpty();
        assertThat(shop.git.run("log", "-1", report.commit())).contains("it shipped unspecified", "it is renamed");
    }

    @Test
    void anAcceptedManualGapIsDeliveredAsUntested() {
        agent.as("tester", turn -> turn.write(FOLDER + "/coverage.yaml", coverage("manual: needs a till")));
        agent.as(
                "reviewer",
                turn -> turn.result = "dispositions: [{item: G1, disposition: manual_gap_accepted, reason: fair}]");

        assertThat(shop.run(agent).proof()).singleElement().asString().contains("not tested", "needs a till");
    }

    @Test
    void aDisputedTestIsSeenRedAgainAlthoughTheCodeNowExists() {
        agent.as(
                "implementer",
                turn -> turn.result =
                        turn.attempt == 1 ? "status: blocked\nblocker: {category: tests, message: It is wrong}" : "");

        ChangeReport report = shop.run(agent);

        assertThat(agent.roles)
                .containsExactly("planner", "tester", "implementer", "tester", "implementer", "reviewer");
        assertThat(report.caught()).containsExactly("ROLE_BLOCKED");
    }

    @Test
    void setupAndCopiedFilesReachEveryCheckoutButNeverTheBranch() {
        shop.write(".env", "DB_PASSWORD=made-up-password\n");
        shop.write(
                ConfigFile.PATH,
                CONFIG.replace("command: '", "setup: cp .env made.txt, command: 'test -f made.txt && ")
                        + "worktree: {copy: [.env]}");

        ChangeReport report = shop.run(agent.as("planner", turn -> turn.shell("test -f made.txt")));

        assertThat(shop.git.run("ls-tree", "--name-only", report.commit())).doesNotContain(".env", "made.txt");
    }

    @Test
    void whatACommitHookRewritesIsVerifiedAndReviewedAgain() {
        shop.write(
                ".git/hooks/pre-commit",
                "#!/bin/sh\ngrep -q tidy cart.mjs || { echo '// tidy' >> cart.mjs; git add cart.mjs; }\n");
        assertThat(shop.root.resolve(".git/hooks/pre-commit").toFile().setExecutable(true))
                .isTrue();

        ChangeReport report = shop.run(agent);

        assertThat(report.caught()).containsExactly("CHANGESET_DRIFT");
        assertThat(agent.roles).endsWith("reviewer", "reviewer");
        assertThat(shop.onBranch("cart.mjs")).contains("// tidy");
    }
}
