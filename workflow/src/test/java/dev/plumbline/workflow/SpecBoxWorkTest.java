package dev.plumbline.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.state.Status;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpecBoxWorkTest {
    private static final String FOLDER = ".plumb/changes/" + Shop.ID;
    private static final String TMS = "{\"yml\": {\"files\": [\"**/*.spec.yml\"]}}\n";
    private static final String CART = """
            # Beside the code.
            feature: Cart
            code: cart
            specs-unit:
              Total:
                - assert: Two items # the oldest rule
            """;
    private static final String DISCOUNT = "  Discount:\n    - assert: Large order\n";
    private static final String RECEIPT = "  Paper:\n    - propose: It shows the discount\n";

    @Test
    void isDeliveredThoughPlumbIsIgnoredAndNoRoleTouchesTheTruthThoughItLooksLikeATest(@TempDir Path temporary) {
        var shop = new Shop(temporary);
        shop.git.run("rm", "-rq", "openspec", ".plumb");
        shop.write(".gitignore", ".plumb/\n");
        shop.write(ConfigFile.PATH, Shop.CONFIG);
        shop.write(".tms.json", TMS);
        shop.write("cart.spec.yml", CART);
        shop.commit();
        var agent = new ScriptedAgent(
                Map.of(
                        FOLDER + "/proposal.md", "## Why\nLarge orders should cost less.\n",
                        FOLDER + "/design.md", "One pure function.\n",
                        FOLDER + "/tasks.md", "- [ ] 1.1 Add `discounted`\n",
                        FOLDER + "/specs/cart.yml", "code: cart\nadded:\n" + DISCOUNT,
                        FOLDER + "/specs/receipt.yml", "code: receipt\nfeature: Receipt\nadded:\n" + RECEIPT),
                Map.of(
                        "test/discount.test.mjs",
                        Shop.TEST_HEAD + Shop.NEW_CASE,
                        FOLDER + "/coverage.yaml",
                        Shop.coverage("tests: [{name: large order}]")),
                Map.of("cart.mjs", Shop.TOTAL + Shop.DISCOUNT, FOLDER + "/tasks.md", "- [x] 1.1 Add `discounted`\n"));

        ChangeReport report = shop.run(agent.as("tester", turn -> {
            if (turn.attempt == 1) {
                turn.write("cart.spec.yml", CART + "    - assert: Slipped in\n");
                turn.write("test/more.spec.yml", CART);
                turn.write(".tms.json", "{broken");
                turn.write(".spec-box-meta.yml", "attributes: []\n");
            }
        }));

        assertThat(report.status()).isEqualTo(Status.DELIVERED);
        assertThat(agent.roles).containsExactly("planner", "tester", "tester", "implementer", "reviewer");
        assertThat(agent.prompts.getFirst()).contains("specs/CODE.yml", "**/*.spec.yml");
        assertThat(agent.prompts.get(2).lines().filter(line -> line.contains("ROLE_OVERREACH")))
                .hasSize(4);
        assertThat(shop.onBranch("cart.spec.yml") + "\n").isEqualTo(CART + DISCOUNT);
        assertThat(shop.onBranch("specs/receipt.spec.yml") + "\n")
                .isEqualTo("feature: Receipt\ncode: receipt\nspecs-unit:\n" + RECEIPT);
        assertThat(report.folder()).startsWith(".plumb/changes/archive/");
        assertThat(shop.git.run("diff", "--name-only", "main", report.commit()).lines())
                .contains(report.folder() + "/specs/cart.yml", report.folder() + "/evidence/proof.md")
                .filteredOn(path -> !path.startsWith(report.folder()))
                .containsExactly("cart.mjs", "cart.spec.yml", "specs/receipt.spec.yml", "test/discount.test.mjs");
    }
}
