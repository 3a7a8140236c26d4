package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.FOLDER;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.TEST_HEAD;
import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.workflow.run.ChangeReport;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SizesTest {
    private static final String REPRODUCTION =
            TEST_HEAD + "test('reads text prices', () => assert.equal(cart.total(['1', '2']), 3));\n";
    private static final String FIX = "export const total = prices => prices.reduce((a, b) => a + Number(b), 0);\n";

    private final ScriptedAgent agent = new ScriptedAgent();
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
    }

    private void planAs(String size) {
        agent.as("planner", turn -> {
            turn.shell("rm -r " + FOLDER + "/specs " + FOLDER + "/design.md");
            turn.result = "size: " + size;
        });
    }

    private void reproduceWith(String test) {
        planAs("bugfix");
        agent.as("tester", turn -> {
            turn.shell("rm " + FOLDER + "/coverage.yaml");
            turn.write("test/discount.test.mjs", test);
        });
    }

    @Test
    void aSmallChangeTakesThreeRunsAndLeavesTheSpecsAlone() {
        planAs("small");

        ChangeReport report = shop.run(agent);

        assertThat(agent.roles).containsExactly("planner", "implementer", "reviewer");
        assertThat(agent.prompts.getLast()).contains("size: small");
        assertThat(shop.git.run("diff", "--name-only", "main", report.commit()))
                .contains("cart.mjs")
                .doesNotContain("openspec/specs");
    }

    @Test
    void aSmallChangeMustKeepTheTestsPassing() {
        planAs("small");
        agent.as("implementer", turn -> turn.write("cart.mjs", "export const total = () => 0;"));

        assertThat(codes(shop.stop(agent))).contains("TESTS_FAILED");
    }

    @Test
    void aSmallChangeCannotSlipUnprovenScenariosIntoTheSpecs() {
        assertThat(codes(shop.stop(agent.as("planner", turn -> turn.result = "size: small"))))
                .contains("DELTA_UNEXPECTED");
    }

    @Test
    void theUsersSizeOutranksThePlanners() {
        shop.plumb("change", "new", ID, "--request", "Anything", "--size", "normal");

        shop.goOn(agent.as("planner", turn -> turn.result = "size: small"));

        assertThat(agent.roles).contains("tester");
    }

    @Test
    void aBugIsReproducedAndThenSeenFixed() {
        reproduceWith(REPRODUCTION);
        agent.as("implementer", turn -> turn.write("cart.mjs", turn.attempt == 1 ? Shop.TOTAL : FIX));

        ChangeReport report = shop.run(agent);

        assertThat(report.caught()).containsExactly("TESTS_FAILED");
        assertThat(report.proof()).singleElement().asString().contains("red before, green now", "reads text prices");
    }

    @ParameterizedTest
    @ValueSource(strings = {"test('passes', () => {});", "import './missing.mjs';"})
    void aTestThatPassesOrDoesNotLoadReproducesNothing(String body) {
        reproduceWith(TEST_HEAD + body);

        assertThat(codes(shop.stop(agent))).contains("TEST_NOT_RED");
    }
}
