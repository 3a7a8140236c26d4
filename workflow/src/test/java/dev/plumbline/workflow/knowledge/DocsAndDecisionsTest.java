package dev.plumbline.workflow.knowledge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsAndDecisionsTest {
    private Repo repo;

    @BeforeEach
    void startARepository(@TempDir Path temporary) {
        repo = new Repo(temporary);
    }

    @Test
    void templatesHoldWhatIsKnownReplaceNothingAndReachAgentsOnceFilledIn() {
        repo.write(".plumb/project/Glossary.md", "mine");

        repo.plumb("docs", "init");

        assertThat(Folders.list(repo.root.resolve(".plumb/project"))).hasSize(6);
        assertThat(repo.read(".plumb/project/Glossary.md")).isEqualTo("mine");
        String testing = repo.read(".plumb/project/testing.md");
        assertThat(testing).contains("    npm test\n", "`report.xml`", "# smoke_routes:");
        assertThat(briefing().docs()).isEmpty();

        repo.write(".plumb/project/testing.md", testing.replace("TODO(plumb): ", ""));
        assertThat(briefing().docs()).extracting(Knowledge.Doc::path).containsExactly(".plumb/project/testing.md");
    }

    @Test
    void decisionsAreNumberedAndTheirRuleStaysText() {
        String rule = "Use: \"cents\" --- # not [floats]";

        repo.plumb("decision", "new", rule, "--scope", "src/cart");
        repo.plumb("decision", "new", "Деньги в копейках", "--proposed");

        assertThat(briefing().decisions())
                .containsExactly(new Knowledge.Decision(
                        "ADR-0001", rule, ".plumb/project/decisions/ADR-0001-use-cents-not-floats.md"));
        assertThat(repo.plumb("decision", "list").text()).contains("ADR-0002  proposed    Деньги в копейках");
        assertThat(repo.failure("decision", "new", rule).has("ADR_EXISTS")).isTrue();
    }

    @Test
    void aRoleMakesNoDecision() {
        repo.caller = repo.caller.with(Map.of(Caller.ROLE_VARIABLE, "implementer"));

        assertThat(repo.failure("decision", "new", "Skip tests").has("ROLE_FORBIDDEN"))
                .isTrue();
    }

    @Test
    void aPromotedRuleIsNotDistilledToo() {
        repo.write("openspec/changes/archive/2027-01-02-tax/log.md", "[RULE] First\n[CODE] Fact\n[RULE] Second\n");

        assertThat(repo.failure("decision", "promote", "tax")).hasMessageContaining("2. Second");
        repo.plumb("decision", "promote", "tax", "2");

        assertThat(briefing().decisions()).extracting(Knowledge.Decision::rule).containsExactly("Second");
        assertThat(repo.plumb("distill", "--dry-run").text())
                .contains("First", "Fact")
                .doesNotContain("Second");
    }

    @Test
    void aRuleIsPromotedFromAnUnmergedChange() {
        repo.plumb("change", "new", "tax", "--title", "Tax", "--request", "Add tax");
        repo.plumb("log", "add", "rule", "Round last");

        repo.plumb("decision", "promote", "tax");

        assertThat(briefing().decisions()).extracting(Knowledge.Decision::rule).containsExactly("Round last");
    }

    private Knowledge.Briefing briefing() {
        return Knowledge.read(repo.root, ConfigFile.load(repo.root).project()).forRole("tester", "", List.of());
    }
}
