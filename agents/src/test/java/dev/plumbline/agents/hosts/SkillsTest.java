package dev.plumbline.agents.hosts;

import static dev.plumbline.agents.hosts.Workspace.faultsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkillsTest {
    private Workspace shop;

    @BeforeEach
    void setUp(@TempDir Path temporary) throws IOException {
        shop = new Workspace(temporary);
    }

    @Test
    void aProjectsSkillReachesItsHostsAndRolesWithItsFiles() throws IOException {
        byte[] picture = {(byte) 0x89, '\r', '\n', 0, (byte) 0xff};
        shop.write(
                ".plumb/skills/house/skill.md",
                "\uFEFF---\r\nname: house\r\ndescription: Style é\r\nhosts: [Claude, dsh]\r\nmetadata: {roles: 'planner, verifier'}\r\n---\r\nTabs.");
        AtomicFiles.write(shop.file(".plumb/skills/house/assets/logo.png"), picture);
        shop.write(".plumb/skills/house/lint.sh", "#!/bin/sh\n");
        assertThat(shop.file(".plumb/skills/house/lint.sh").toFile().setExecutable(true))
                .isTrue();

        shop.install("claude", "codex", "dsh");

        assertThat(shop.read(".claude/skills/house/SKILL.md")).startsWith("---\nname: house\ndescription: Style é\n");
        assertThat(shop.file(".dsh/skills/house/assets/logo.png")).hasBinaryContent(picture);
        assertThat(shop.file(".claude/skills/house/lint.sh")).isExecutable();
        assertThat(shop.file(".agents/skills/house")).doesNotExist();
        assertThat(shop.read(".claude/agents/plumb-verifier.md")).contains("skills: [plumb-browser, house]");
        assertThat(shop.read(".dsh/agents/plumb-planner.md")).contains(".dsh/skills/house/SKILL.md");
        assertThat(shop.read(".claude/agents/plumb-reviewer.md") + shop.read(".codex/agents/plumb-planner.toml"))
                .doesNotContain("house");

        Folders.delete(shop.file(".plumb/skills"));
        shop.install();

        assertThat(shop.file(".claude/skills/house")).doesNotExist();
    }

    @Test
    void aSkillWithOneOfOurNamesTakesItsPlace() {
        shop.install("codex");
        shop.write(".plumb/skills/plumb-run.md", "---\nname: plumb-run\ndescription: Our way\n---\nMine");

        shop.install();

        assertThat(shop.read(".agents/skills/plumb-run/SKILL.md")).endsWith("Mine\n");
        assertThat(shop.read("AGENTS.md")).containsOnlyOnce("`plumb-run`").contains("Our way");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "No front matter",
                "---\nname: house\n---\n",
                "---\nname: other\ndescription: d\n---\n",
                "---\nname: house\ndescription: d\nroles: [planer]\n---\n",
                "---\nname: house\ndescription: d\nhosts: [cursor]\n---\n"
            })
    void aFaultySkillIsNamed(String text) {
        shop.write(".plumb/skills/house/SKILL.md", text);

        assertThat(faultsOf(() -> shop.install("claude")).getFirst())
                .startsWith("SKILL_INVALID .plumb/skills/house/SKILL.md");
    }

    @Test
    void aLinkBringsNoOutsideFileIn() throws IOException {
        shop.write(".plumb/skills/house/SKILL.md", "---\nname: house\ndescription: d\n---\n");
        shop.write("../private.txt", "private");
        Files.createSymbolicLink(shop.file(".plumb/skills/house/notes.txt"), shop.file("../private.txt"));

        assertThat(faultsOf(() -> shop.install("claude")))
                .containsExactly("SKILL_INVALID .plumb/skills/house/notes.txt");
    }
}
