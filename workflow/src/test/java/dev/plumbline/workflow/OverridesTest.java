package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Folders;
import dev.plumbline.workflow.definitions.Definitions;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverridesTest {
    private final ScriptedAgent agent = new ScriptedAgent();
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
    }

    private String normalFlow() {
        return shop.plumb("prompt", "show", "normal", "--built-in").text();
    }

    @Test
    void aProjectAddsARoleAndItsOwnWordsWhichAChangeKeeps() {
        shop.write(
                ConfigFile.PATH,
                CONFIG
                        + "context: Money is in cents.\nrules: {design: Name the rollback.}\nrunner: {roleProfiles: {security: simple}}");
        shop.write(
                ".plumb/flows/Normal.yml",
                "\uFEFF"
                        + normalFlow()
                                .replace(
                                        "  - {name: review",
                                        "  - {name: audit, step: critic, role: security}\n  - {name: review")
                                .replace("\n", "\r\n"));
        shop.write(".plumb/roles/security.md", "Look for injections.");
        shop.write(".plumb/roles/tester.extra.md", "One assertion a test.");
        shop.write(".plumb/templates/proposal.md", "Start with $1 {{design}}.");
        shop.plumb("change", "new", ID, "--request", "Anything");
        Folders.delete(shop.root.resolve(".plumb/roles"));
        agent.as(
                "security",
                turn -> turn.result = turn.attempt == 1 ? "findings: [{level: blocking, text: Negative sums}]" : "");

        shop.goOn(agent);

        assertThat(agent.roles)
                .containsExactly("planner", "tester", "implementer", "security", "implementer", "security", "reviewer");
        assertThat(agent.prompts.getFirst())
                .contains("Start with $1 {{design}}.", "Name the rollback.", "Money is in cents.");
        assertThat(agent.prompts.get(1))
                .contains("# Tester", "One assertion a test.")
                .doesNotContain("Name the rollback.");
        assertThat(agent.prompts.get(3)).contains("Look for injections.", "change.diff");
        assertThat(agent.tasks.get(3).tier()).isEqualTo(Config.Tier.SIMPLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            step: green       | step: critic, role: reviewer  | each of these steps: green
            step: red         | step: critic, role: reviewer  | each of these steps: red
            step: verifier    | step: researcher              | Only a critic or a verifier
            step: verifier, when: uncovered | step: tester    | once each, in this order
            step: verifier    | step: critic, role: ghost     | .plumb/roles/ghost.md
            name: cover       | name: red                     | same name
            name: plan,       | name: think,                  | the planner's 'plan'
            """)
    void aFlowThatWouldDropACheckOrCannotRunIsRefused(String original, String replacement, String reason) {
        shop.write(".plumb/flows/normal.yaml", normalFlow().replace(original, replacement));

        PlumbException refusal = shop.refused("change", "new", ID, "--request", "Anything");

        assertThat(codes(refusal)).containsExactly("FLOW_INVALID");
        assertThat(refusal).hasMessageContaining(reason);
    }

    @Test
    void aMisnamedOverrideIsPointedOut() {
        shop.write(".plumb/roles/planer.extra.md", "Be brief.");

        assertThat(Definitions.in(shop.root).unused())
                .singleElement()
                .extracting(Diagnostic::fix)
                .asString()
                .contains("roles/planner.md");
    }
}
