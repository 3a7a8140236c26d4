package dev.plumbline.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.definitions.Definitions;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class HostCommandsTest {
    private Shop shop;

    @BeforeEach
    void setUp(@TempDir Path temporary) {
        shop = new Shop(temporary);
    }

    @Test
    void aFlowsOwnRoleGetsAnAgentThatCannotWrite() {
        shop.write(".plumb/roles/security.md", "Look for holes.");
        shop.write(
                ".plumb/flows/small.yaml",
                Definitions.BUILT_IN
                        .text("flows/small.yaml")
                        .replace(
                                "  - {name: review,",
                                "  - {name: audit, step: critic, role: security}\n  - {name: review,"));

        shop.plumb("host", "install", "--target", "claude");

        assertThat(Folders.list(shop.root.resolve(".claude/agents")).stream()
                        .filter(file -> TextFiles.read(file).contains("Write")))
                .extracting(file -> file.getFileName().toString())
                .containsExactly("plumb-implementer.md", "plumb-planner.md", "plumb-tester.md");
        assertThat(shop.root.resolve(".claude/agents/plumb-security.md"))
                .content()
                .contains("tools: Read, Grep, Glob\n");
        assertThat(shop.root.resolve(".claude/agents/plumb-surveyor.md")).exists();
    }

    @Test
    void initInstallsAHostOrWritesNothing() {
        Folders.delete(shop.root.resolve(".plumb"));

        assertThat(Shop.codes(shop.refused("init", "--host", "clade"))).containsExactly("HOST_UNKNOWN");
        assertThat(shop.root.resolve(".plumb")).doesNotExist();

        JsonNode reply = Json.MAPPER.valueToTree(shop.plumb("init", "--host", "claude"));

        assertThat(reply.path("config").asString()).endsWith(ConfigFile.PATH);
        assertThat(reply.at("/installed/hosts/0").asString()).isEqualTo("claude");
        assertThat(shop.plumb("host", "install", "--check").text()).contains("up to date");
    }

    @Test
    void doctorWarnsOfAStaleHostAndOfAMissingLauncher() {
        shop.plumb("host", "install", "--target", "claude");
        shop.write(".plumb/skills/house.md", "---\nname: house\ndescription: Our style\n---\nTabs.");
        shop.write(
                ConfigFile.PATH,
                "runner: {default: command, command: {argv: [git]}}\ntesting: {command: git status, reports: [a.xml]}");
        Path bin = Folders.create(shop.caller.userHome().resolve("bin"));
        AtomicFiles.write(
                bin.resolve("git"),
                "#!/bin/sh\nexec '" + Program.find(shop.caller, "git").orElseThrow() + "' \"$@\"\n");
        assertThat(bin.resolve("git").toFile().setExecutable(true)).isTrue();
        shop.caller = shop.caller.with(Map.of("PATH", bin.toString()));

        assertThat(shop.plumb("doctor").text())
                .containsPattern("warning +hosts +claude")
                .contains("PLUMB_NOT_ON_PATH", "HOST_OUTDATED at .claude/skills/house/SKILL.md");
        assertThat(shop.plumb("skill", "list").text()).containsPattern("house +- +all +.plumb/skills/house.md");
        assertThat(shop.plumb("skill", "show", "house").text()).endsWith("Tabs.\n");
    }
}
