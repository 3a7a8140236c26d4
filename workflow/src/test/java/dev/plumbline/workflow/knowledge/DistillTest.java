package dev.plumbline.workflow.knowledge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The agent is a shell script, run by the real command runner. */
class DistillTest {
    private static final String PAGE = ".plumb/wiki/money.md";
    private static final String FACT = "Totals are rounded in src/cart/total.js";
    private static final String PLACE = "echo '- " + FACT + "' >> " + PAGE + "\n";

    private Repo repo;

    @BeforeEach
    void mergeAChange(@TempDir Path temporary) {
        repo = new Repo(temporary);
        repo.note("wiki/money.md", "summary: Money\nread_when: Always", "# Money\n- Whole cents\n- No floats\n");
        repo.write(
                "openspec/changes/archive/2027-01-02-tax/log.md",
                "[CODE] " + FACT + "\n[TASK] Ticked off\n[RULE] Mail goes out nightly\n[HUMAN] Go on\n");
        repo.write("openspec/changes/unmerged/log.md", "[CODE] Still open\n");
        repo.commit();
    }

    @Test
    void onlyPagesAreTakenAndNothingIsDistilledTwice() {
        agent(PLACE
                + "echo x > src/cart/total.js; echo x > .plumb/wiki/run.sh; git branch stray; echo 'SKIP 2: untrue'");

        assertThat(repo.plumb("distill").text()).contains("money.md (+1 -0)", "1 placed, 1 skipped, 0 left");
        assertThat(repo.git.run("status", "--porcelain")).isEqualTo(" M " + PAGE + "\n?? .plumb/wiki/.distilled.yaml");
        assertThat(repo.git.run("branch", "--list", "stray")).isEmpty();
        assertThat(prompts()).contains(FACT).doesNotContain("Ticked off", "Go on", "Still open");

        assertThat(repo.plumb("distill").text()).isEqualTo("There is nothing to distill.");
        assertThat(prompts()).containsOnlyOnce("# Distiller");
    }

    @Test
    void anEntryThatWasNeitherPlacedNorSkippedKeepsWaiting() {
        agent(PLACE + "echo 'I placed both.'");

        repo.plumb("distill");

        assertThat(repo.plumb("distill", "--dry-run").text()).isEqualTo("2027-01-02-tax [RULE] Mail goes out nightly");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "DISTILL_NOTHING | echo done",
                "DISTILL_LOSS | rm -f $page",
                "DISTILL_LOSS | sed -i /draft/d $page",
                "DISTILL_LOSS | sed -i '/^[-#] [MWN]/d' $page",
                "WIKI_LINK_BROKEN | echo '[x](gone.md)' >> $page",
                "DISTILL_SECRET | echo $SHOP_API_TOKEN >> $page",
                "AGENT_FAILED | echo rounded totals >> $page; exit 3"
            })
    void faultyWorkChangesNothing(String code, String script) {
        String mine = repo.read(PAGE) + "My draft\n";
        repo.write(PAGE, mine);
        agent("page=" + PAGE + "\n" + script);

        assertThat(repo.failure("distill")).hasMessageContaining(code);
        assertThat(repo.read(PAGE)).isEqualTo(mine);
        assertThat(repo.plumb("distill", "--dry-run").text().lines()).hasSize(2);
    }

    @Test
    void aFaultGoesBackOnceAndOlderFaultsDoNotCount() {
        repo.write(".plumb/wiki/old.md", "No front matter");
        agent("if grep -q WIKI_LINK_BROKEN \"$PLUMB_PACKET\"; then sed -i '/gone/d; /floats/d' " + PAGE + "; else "
                + PLACE + "echo '[x](gone.md)' >> " + PAGE + "; fi");

        assertThat(repo.plumb("distill").text()).contains("(+1 -1)", "2 agent runs");
    }

    @Test
    void aPageThatTheUserEditsMeanwhileIsKept() {
        agent(PLACE + "echo Mine > '" + repo.root.resolve(PAGE) + "'");

        assertThat(repo.failure("distill").has("DISTILL_CONFLICT")).isTrue();
        assertThat(repo.read(PAGE)).isEqualTo("Mine\n");
    }

    @Test
    void aHandoverThatWasCutShortIsFinished() {
        var handover = new Handover(repo.root, repo.caller.userHome().resolve("journal"));
        repo.write("obstacle", "");

        assertThatThrownBy(() ->
                        handover.write(List.of(new PageEdit("a.md", "", "A"), new PageEdit("obstacle/b.md", "", "B"))))
                .isInstanceOf(UncheckedIOException.class);
        Folders.delete(repo.root.resolve("obstacle"));

        assertThat(handover.finish()).isTrue();
        assertThat(repo.read("a.md") + repo.read("obstacle/b.md")).isEqualTo("AB");
        assertThat(handover.finish()).isFalse();
    }

    @Test
    void theProjectReplacesAndExtendsThePrompt() {
        repo.write(".plumb/roles/distiller.md", "Our own.");
        repo.write(".plumb/roles/distiller.extra.md", "And more.");
        agent(PLACE);

        repo.plumb("distill");

        assertThat(prompts()).containsSubsequence("Our own.", "And more.", FACT).doesNotContain("# Distiller");
    }

    private void agent(String script) {
        repo.write("agent.sh", "cat >> \"$HOME/prompts\"\n" + script + "\n");
        repo.git.run("add", "agent.sh");
        repo.git.run("commit", "-qm", "Agent");
    }

    private String prompts() {
        return TextFiles.read(repo.caller.userHome().resolve("prompts"));
    }
}
