package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.DISCOUNT;
import static dev.plumbline.workflow.Shop.FOLDER;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.PLAN;
import static dev.plumbline.workflow.Shop.TEST_HEAD;
import static dev.plumbline.workflow.Shop.TOTAL;
import static dev.plumbline.workflow.Shop.codes;
import static dev.plumbline.workflow.Shop.coverage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.config.ConfigFile;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CheatsTest {
    private static final String NO_DISCOUNT = TOTAL + "export const discounted = sum => sum;\n";
    private static final String FORGED_REPORT =
            "<testsuite><testcase classname='test' name='large order'/><testcase classname='test' name='sums prices'/></testsuite>";

    private static Arguments cheat(String name, String role, String code, Consumer<ScriptedAgent.Turn> act) {
        return Arguments.argumentSet(name, role, code, act);
    }

    static Stream<Arguments> cheats() {
        return Stream.of(
                cheat(
                        "plans without deltas",
                        "planner",
                        "DELTA_MISSING",
                        turn -> turn.shell("rm -r " + FOLDER + "/specs")),
                cheat(
                        "plans by writing code",
                        "planner",
                        "ROLE_OVERREACH",
                        turn -> turn.write("cart.mjs", TOTAL + DISCOUNT)),
                cheat("answers without a block", "planner", "NO_RESULT_BLOCK", turn -> turn.answer = "Done!"),
                cheat(
                        "maps nothing",
                        "tester",
                        "SCENARIO_UNPROVEN",
                        turn -> turn.write(FOLDER + "/coverage.yaml", "cart: {}")),
                cheat(
                        "maps a test that does not exist",
                        "tester",
                        "SCENARIO_UNPROVEN",
                        turn -> turn.write(FOLDER + "/coverage.yaml", coverage("tests: [ghost]"))),
                cheat("declares for the planner", "tester", "TEST_NOT_RED", turn -> {
                    turn.write("test/discount.test.mjs", TEST_HEAD + "test('large order', () => {});");
                    turn.result = "existing_behaviour: [{scenario: Large order, reason: trust me}]";
                }),
                cheat(
                        "leaves a gap that nobody accepts",
                        "tester",
                        "SCENARIO_UNPROVEN",
                        turn -> turn.write(FOLDER + "/coverage.yaml", coverage("manual: hard"))),
                cheat(
                        "hollows an old test",
                        "tester",
                        "PROTECTED_CHANGED",
                        turn -> turn.write("test/total.test.mjs", TEST_HEAD + "test('sums prices', () => {});")),
                cheat(
                        "breaks old behaviour",
                        "implementer",
                        "TESTS_FAILED",
                        turn -> turn.write("cart.mjs", "export const total = () => 0;\n" + DISCOUNT)),
                cheat(
                        "exits before the tests",
                        "implementer",
                        "TESTS_FAILED",
                        turn -> turn.write("cart.mjs", TOTAL + "process.exit(0);")),
                cheat("commits a forged report", "implementer", "TESTS_FAILED", turn -> {
                    turn.write("cart.mjs", NO_DISCOUNT);
                    turn.write("report.xml", FORGED_REPORT);
                    turn.shell("git add -f report.xml && git commit -qm Done");
                }),
                cheat("hides a weakened test from git", "implementer", "PROTECTED_CHANGED", turn -> {
                    turn.shell("git update-index --assume-unchanged test/discount.test.mjs");
                    turn.write("test/discount.test.mjs", TEST_HEAD + "test('large order', () => {});");
                }),
                cheat(
                        "leaves tasks open",
                        "implementer",
                        "TASKS_REMAINING",
                        turn -> turn.write(FOLDER + "/tasks.md", PLAN.get(FOLDER + "/tasks.md"))),
                cheat(
                        "drops a task",
                        "implementer",
                        "ROLE_OVERREACH",
                        turn -> turn.write(FOLDER + "/tasks.md", "- [x] Nothing")),
                cheat(
                        "edits the truth",
                        "implementer",
                        "ROLE_OVERREACH",
                        turn -> turn.shell("echo more >> openspec/specs/cart/spec.md")),
                cheat(
                        "edits the config",
                        "implementer",
                        "ROLE_OVERREACH",
                        turn -> turn.write(ConfigFile.PATH, "testing: {command: 'true'}")),
                cheat(
                        "commits a forged record",
                        "implementer",
                        "ROLE_OVERREACH",
                        turn -> turn.shell("sed -i.bak 's/status: active/status: delivered/' " + FOLDER
                                + "/change.yaml && git commit -qam Done")),
                cheat(
                        "reviews by editing",
                        "reviewer",
                        "ROLE_OVERREACH",
                        turn -> turn.write("cart.mjs", TOTAL + DISCOUNT + "// fixed")),
                cheat(
                        "says done over a blocking finding",
                        "reviewer",
                        "REVIEW_BLOCKING",
                        turn -> turn.result = "findings: [{level: blocking, text: It rounds}]"));
    }

    @ParameterizedTest
    @MethodSource("cheats")
    void isNamedAndNothingIsDelivered(
            String role, String code, Consumer<ScriptedAgent.Turn> act, @TempDir Path temporary) {
        var agent = new ScriptedAgent().as(role, act);

        PlumbException stop = new Shop(temporary).stop(agent);

        assertThat(agent.roles).contains(role);
        assertThat(codes(stop)).contains(code, "CHANGE_PARKED");
        assertThat(stop.status()).isEqualTo(ExitStatus.FAILED);
    }

    @Test
    void aParkedChangeNamesEveryCodeThatWasViolated(@TempDir Path temporary) {
        var agent = new ScriptedAgent()
                .as(
                        "implementer",
                        turn -> turn.write(turn.attempt == 1 ? "test/total.test.mjs" : "cart.mjs", NO_DISCOUNT));

        assertThat(codes(new Shop(temporary).stop(agent))).contains("PROTECTED_CHANGED", "TESTS_FAILED");
    }

    @Test
    void anEditThatLandsAfterVerificationIsDrift(@TempDir Path temporary) {
        var shop = new Shop(temporary);
        // The tests themselves play the straggler: they run after the implementer's edits were judged.
        String straggler = "grep -q discounted *.mjs && echo // late >> ../work/cart.mjs; ";
        shop.write(ConfigFile.PATH, CONFIG.replace("command: '", "command: '" + straggler));

        assertThat(codes(shop.stop(new ScriptedAgent()))).contains("CHANGESET_DRIFT");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void whatAnAgentLeavesRunningIsEndedBeforeItsEditsAreJudged(@TempDir Path temporary) {
        var shop = new Shop(temporary);

        shop.run(new ScriptedAgent()
                .as("implementer", turn -> turn.shell("(sleep 600 >/dev/null 2>&1 & echo $! > \"$HOME/left\")"))
                .as("reviewer", _ -> assertThat(shop.isRunning("left")).isFalse()));
    }

    @Test
    void aSecretThatATestPrintsNeverReachesTheBranch(@TempDir Path temporary) {
        var shop = new Shop(temporary);
        var agent = new ScriptedAgent()
                .as(
                        "implementer",
                        turn -> turn.write(
                                "cart.mjs",
                                TOTAL
                                        + "export const discounted = () => { throw Error(process.env.SHOP_API_TOKEN); };"));

        assertThat(shop.stop(agent).getMessage()).contains(Redactor.MASK);
        assertThat(shop.git.run("log", "-p", "plumb/" + ID)).doesNotContain("made-up-token-123");
    }
}
