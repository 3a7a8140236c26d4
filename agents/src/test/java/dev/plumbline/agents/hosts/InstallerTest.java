package dev.plumbline.agents.hosts;

import static dev.plumbline.agents.hosts.Workspace.faultsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Git;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstallerTest {
    private static final String REVIEWER = ".claude/agents/plumb-reviewer.md";
    private Workspace shop;

    @BeforeEach
    void setUp(@TempDir Path temporary) throws IOException {
        shop = new Workspace(temporary);
    }

    @Test
    void aFreshProjectIsLeftAsItWas() throws IOException {
        var before = shop.snapshot();

        shop.install("claude", "codex", "dsh");

        assertThat(shop.snapshot().values())
                .noneMatch(text -> text.contains(shop.top.toString()) || text.contains("{{"));
        assertThat(shop.install().changes()).isEmpty();
        assertThat(shop.check().hosts()).containsExactly("claude", "codex", "dsh");
        shop.uninstall();
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"claude", "codex"})
    void theUsersFilesComeBackByteForByteWhicheverHostGoesFirst(String first) throws IOException {
        shop.write("AGENTS.md", "\uFEFF# Rules\r\n\r\nBe kind");
        shop.write("CLAUDE.md", "");
        shop.write(".mcp.json", "\uFEFF{\r\n    \"mcpServers\": { }\r\n}");
        shop.write(".codex/config.toml", "# mine\r\nmodel = 'x' # why\r\n[mcp_servers.other]\r\ncommand = \"o\"");
        shop.write(".claude/settings.local.json", "{\"permissions\":{\"allow\":[\"Bash(plumb next:*)\"]}}\n");
        shop.write("../home/.codex/config.toml", "");
        var before = shop.snapshot();

        shop.installWith("permissions", "claude", "codex");

        assertThat(shop.read("AGENTS.md"))
                .startsWith("\uFEFF# Rules\r\n\r\nBe kind\r\n")
                .containsOnlyOnce("## Plumbline")
                .doesNotContainPattern("[^\r]\n");
        assertThat(shop.read("CLAUDE.md")).contains("plumb-run");
        shop.uninstall(first);
        assertThat(shop.read("AGENTS.md")).contains("plumb-run");
        assertThat(shop.check().hosts()).hasSize(1).doesNotContain(first);
        shop.uninstall();
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    @Test
    void linksStayLinksAndAFileBehindTwoIsWrittenOnce() throws IOException {
        shop.write("AGENTS.md", "Be kind.\n");
        shop.write("../dotfiles/mcp.json", "{}");
        shop.write(".agents/skills/mine/SKILL.md", "Mine");
        Files.createSymbolicLink(shop.file("CLAUDE.md"), Path.of("AGENTS.md"));
        Files.createSymbolicLink(shop.file(".mcp.json"), Path.of("../dotfiles/mcp.json"));
        Files.createSymbolicLink(Folders.create(shop.file(".claude")).resolve("skills"), Path.of("../.agents/skills"));
        Files.createSymbolicLink(Folders.create(shop.file(".codex")).resolve("config.toml"), Path.of("../absent.toml"));
        var before = shop.snapshot();

        shop.install("claude", "codex");

        assertThat(shop.snapshot())
                .containsEntry("my shop/CLAUDE.md", "link")
                .containsEntry("my shop/.mcp.json", "link");
        assertThat(shop.read("CLAUDE.md")).containsOnlyOnce("## Plumbline");
        assertThat(shop.read("../dotfiles/mcp.json")).contains("plumb");
        assertThat(shop.read(".plumb/hosts.yaml")).doesNotContain("dotfiles");
        shop.uninstall("codex");
        shop.check("claude");
        shop.uninstall();
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    @Test
    void aClaudeFileThatImportsTheOtherIsLeftAlone() {
        shop.write("CLAUDE.md", "@AGENTS.md\n");

        shop.install("claude");

        assertThat(shop.read("CLAUDE.md")).isEqualTo("@AGENTS.md\n");
    }

    @Test
    void whatTheUserWroteOrEditedStaysUntilForcedAndThenHasACopy() {
        shop.write(".mcp.json", "{\"mcpServers\": {\"plumb\": {\"command\": \"mine\"}}}");
        assertThat(faultsOf(() -> shop.install("claude"))).containsExactly("HOST_FILE_FOREIGN .mcp.json");
        shop.write(REVIEWER, "Edited");
        shop.write("AGENTS.md", shop.read("AGENTS.md").replace("Only the user", "Anyone"));

        assertThat(faultsOf(shop::install))
                .containsExactly(
                        "HOST_FILE_EDITED " + REVIEWER, "HOST_FILE_FOREIGN .mcp.json", "HOST_FILE_EDITED AGENTS.md");
        assertThat(faultsOf(shop::uninstall))
                .containsExactly("HOST_FILE_EDITED " + REVIEWER, "HOST_FILE_EDITED AGENTS.md");
        assertThat(shop.read(REVIEWER)).isEqualTo("Edited");
        assertThat(shop.read(".mcp.json")).contains("mine");

        HostReport forced =
                shop.installer.install(new Installer.Order(List.of(), List.of(), List.of(), null, true), shop.roles);

        assertThat(forced.replaced().stream().map(shop::read))
                .hasSize(3)
                .contains("Edited")
                .anyMatch(text -> text.contains("\"mine\""));
        shop.check();
    }

    @Test
    void aCheckNamesWhatDiffersAndAnInstallRemovesWhatIsNoLongerWanted() throws IOException {
        shop.install("claude");
        shop.roles.remove("reviewer");
        Files.delete(shop.file(".mcp.json"));
        var before = shop.snapshot();

        assertThat(faultsOf(shop::check))
                .containsExactly(
                        "HOST_OUTDATED " + REVIEWER, "HOST_OUTDATED .mcp.json", "HOST_OUTDATED .plumb/hosts.yaml");
        assertThat(shop.snapshot()).isEqualTo(before);

        shop.install();

        assertThat(shop.file(REVIEWER)).doesNotExist();
        shop.check();
    }

    @Test
    void aTeammatesCloneWithOtherLineEndsIsUpToDateAndHasNoPermissions() throws IOException {
        shop.installWith("permissions", "claude", "codex");
        shop.git.run("add", "-A");
        var mate = new Workspace(Folders.create(shop.top.resolve("mate")));
        shop.git.run("-c", "core.autocrlf=true", "checkout-index", "-a", "--prefix=" + mate.file("") + "/");

        assertThat(mate.read(REVIEWER)).contains("\r\n");
        assertThat(mate.check().options()).hasSize(2).noneMatch(HostReport.Extra::installed);
        assertThat(mate.snapshot().values())
                .noneMatch(text -> text.contains(shop.top.toString()) || text.contains("allow\""));
        mate.uninstall();
        assertThat(Folders.list(mate.file(""))).containsExactly(mate.file(".git"));
    }

    @Test
    void permissionsStayUntilTurnedOffAndAHomeFileStaysWhileAProjectNeedsIt() {
        var other = new Git(shop.git.caller().in(Folders.create(shop.top.resolve("other"))));
        other.run("init", "-q");
        new Installer(other)
                .install(
                        new Installer.Order(List.of("codex"), List.of("permissions"), List.of(), null, false),
                        shop.roles);
        shop.installWith("permissions", "codex");

        assertThat(shop.install().options()).allMatch(HostReport.Extra::installed);
        shop.installer.install(
                new Installer.Order(List.of(), List.of(), List.of("permissions"), null, false), shop.roles);

        assertThat(shop.file(".codex/rules")).doesNotExist();
        assertThat(shop.file("../home/.codex/plumb.config.toml")).exists();
        new Installer(other).uninstall(List.of(), false);
        assertThat(shop.file("../home/.codex/plumb.config.toml")).doesNotExist();
    }

    @Test
    void permissionsNeverGoIntoAFileThatIsInGit() {
        shop.write(".claude/settings.local.json", "{}");
        shop.git.run("add", "-f", ".claude");

        assertThat(faultsOf(() -> shop.installWith("permissions", "claude")))
                .containsExactly("HOST_FILE_TRACKED .claude/settings.local.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .mcp.json          | {"a": 1,}
            .mcp.json          | []
            .mcp.json          | {"mcpServers": null}
            .codex/config.toml | model = oops
            .codex/config.toml | mcp_servers = {other = {command = "o"}}
            .codex/config.toml | [mcp_servers.plumb]
            AGENTS.md          | <!-- plumb:begin -->
            """)
    void aFileThatCannotTakeOurPartStopsAllWriting(String file, String text) throws IOException {
        shop.write(file, text);
        var before = shop.snapshot();

        assertThat(faultsOf(() -> shop.install("claude", "codex"))).containsExactly("HOST_FILE_INVALID " + file);
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    @Test
    void anInstallThatFailsHalfwayCanStillBeUndone() throws IOException {
        shop.write(".dsh", "A file where a folder is needed");
        var before = shop.snapshot();

        assertThatThrownBy(() -> shop.install("claude", "dsh")).isInstanceOf(UncheckedIOException.class);

        assertThat(shop.file(REVIEWER)).exists();
        shop.uninstall();
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    @Test
    void aRecordCannotRemoveAFileOutsideTheProject() {
        shop.install("claude");
        shop.write("../outside.md", shop.read(REVIEWER));
        shop.write(".plumb/hosts.yaml", shop.read(".plumb/hosts.yaml").replace(REVIEWER, "../outside.md"));

        assertThat(faultsOf(shop::uninstall).getFirst()).startsWith("HOST_RECORD_INVALID");
        assertThat(shop.file("../outside.md")).exists();
    }

    @Test
    void warnsOfWhatTheUserMustStillDo() {
        assertThat(shop.install("codex").warnings())
                .extracting(Diagnostic::code)
                .contains("HOST_UNTRUSTED");

        shop.write("../home/.codex/config.toml", "[projects.\"" + shop.file("") + "\"]\ntrust_level = \"trusted\"\n");

        assertThat(shop.check().warnings()).extracting(Diagnostic::code).doesNotContain("HOST_UNTRUSTED");
    }
}
