package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Folders;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
    }

    private void assertRefused(String code, String... words) {
        PlumbException refusal = catchThrowableOfType(PlumbException.class, () -> shop.plumb(words));
        assertThat(codes(refusal)).containsExactly(code);
        assertThat(refusal.diagnostics().getFirst().fix()).isNotBlank();
        assertThat(shop.git.ask("branch", "--list", "plumb/*").orElse("")).isEmpty();
    }

    @Test
    void aFolderThatIsNoRepository() {
        Folders.delete(shop.root.resolve(".git"));
        assertRefused("NOT_A_REPOSITORY", "run", "Anything");
    }

    @Test
    void aRepositoryWithoutCommits() {
        shop.git.run("update-ref", "-d", "refs/heads/main");
        assertRefused("NO_COMMITS", "run", "Anything");
    }

    @Test
    void noConfig() {
        Folders.delete(shop.root.resolve(".plumb"));
        assertRefused("CONFIG_MISSING", "run", "Anything");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            testing: [                                                                     | CONFIG_INVALID
            autonomy: autonomous                                                           | TESTING_NOT_CONFIGURED
            {testing: {command: x, reports: [y]}, runner: {claude: {executable: ./nothing}}} | AGENT_MISSING
            {testing: {command: x, reports: [y]}, runner: {default: command}}              | AGENT_MISSING
            """)
    void aConfigThatCannotRun(String config, String code) {
        shop.write(ConfigFile.PATH, config);
        assertRefused(code, "run", "Anything");
    }

    @Test
    void aBadIdOrRequestOrNoChangeToGoOnWith() {
        assertRefused("BAD_CHANGE_ID", "change", "new", "../up", "--request", "Anything");
        assertRefused("BAD_REQUEST", "change", "new", "fine", "--request", " ");
        assertRefused("NO_CHANGES", "run");
        assertRefused("CHANGE_UNKNOWN", "run", "--change", "ghost");
    }

    @Test
    void anAgentThatFailsCostsNoAttemptAndTheRunCanGoOn() {
        shop.write(
                ConfigFile.PATH,
                CONFIG + "runner: {default: command, command: {argv: [sh, -c, 'echo signed out >&2; exit 7']}}");

        assertThatThrownBy(() -> shop.plumb("run", "Anything", "--change", ID))
                .hasMessageContainingAll("AGENT_FAILED", "status 7", "signed out");
        assertThat(shop.goOn(new ScriptedAgent()).caught()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Add a café menu!, add-a-cafe-menu",
        "Добавить скидку, change",
        "2FA for admins, change-2fa-for-admins",
        "archive, change-archive",
        "x, change-x"
    })
    void anyRequestGivesAValidUnusedId(String request, String id) {
        var changes = new Changes(Project.find(shop.caller));
        Config config = ConfigFile.parse("");

        assertThat(changes.idFor(request, config, Set.of())).isEqualTo(id);
        shop.git.run("branch", "plumb/" + id);
        assertThat(changes.idFor(request, config, Set.of())).isEqualTo(id + "-2");
    }
}
