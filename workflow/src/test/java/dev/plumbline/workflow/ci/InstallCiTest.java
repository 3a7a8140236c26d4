package dev.plumbline.workflow.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.forge.Gitea;
import dev.plumbline.workflow.knowledge.Repo;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class InstallCiTest {
    private static final String RUN = ".github/workflows/plumb.yml";
    private static final String CHECK = ".github/workflows/plumb-check.yml";
    private static final String COMMIT = "1".repeat(40);

    private Repo repo;

    @BeforeEach
    void openProject(@TempDir Path temporary) {
        repo = new Repo(temporary);
    }

    private static String[] install(String... more) {
        return Stream.concat(
                        Stream.of(
                                "ci",
                                "install",
                                "--target",
                                "github",
                                "--target",
                                "docker",
                                "--source",
                                "https://git.example/p.git",
                                "--commit",
                                COMMIT),
                        Stream.of(more))
                .toArray(String[]::new);
    }

    static Stream<Arguments> projects() {
        return Stream.of(
                Arguments.of("claude", Map.of(), "none detected", "claude-code@"),
                Arguments.of(
                        "codex",
                        Map.of(
                                "package.json",
                                "{}",
                                "pnpm-lock.yaml",
                                "lockfileVersion: '6.0'",
                                ".nvmrc",
                                "v20.11\r\n"),
                        "node 20.11, pnpm 8",
                        "node-version-file: .nvmrc"),
                Arguments.of(
                        "command",
                        Map.of(
                                "package.json",
                                "{\"engines\": {\"node\": \"^22\"}}",
                                "yarn.lock",
                                "",
                                "pom.xml",
                                "<java.version>1.8</java.version>",
                                "go.mod",
                                "module a\ngo 1.24.2\n"),
                        "java 8, maven, node 22, corepack, go 1.24.2",
                        "java-version: '8'"),
                Arguments.of(
                        "acp, acp: {argv: [opencode, acp]}",
                        Map.of(
                                "app/build.gradle.kts",
                                "kotlin { jvmToolchain(17) }",
                                "settings.gradle.kts",
                                "",
                                "gradlew",
                                "",
                                "Cargo.toml",
                                "",
                                "test_a.py",
                                "",
                                "uv.lock",
                                "",
                                ".python-version",
                                "3.12"),
                        "java 17, python 3.12, uv, rust",
                        "pipx install uv"));
    }

    @ParameterizedTest
    @MethodSource("projects")
    void theWorkflowsFitTheProjectAndPassActionlint(
            String runner, Map<String, String> files, String tools, String step) {
        Folders.delete(repo.root.resolve("package.json"));
        files.forEach(repo::write);
        repo.write(ConfigFile.PATH, "repo: {remote: up}\nrunner: {default: " + runner + "}");

        assertThat(repo.plumb(install()).text()).contains("tools  " + tools + "\n");

        Program.Output lint =
                Program.of(repo.caller, Gitea.tool("actionlint")).run(Deadline.after(Duration.ofMinutes(1)));
        assertThat(lint.exitCode()).as(lint.stdout() + lint.stderr()).isZero();
        assertThat(repo.read(RUN)).contains(step);
        assertThat(repo.read(CHECK)).doesNotContain("secrets.", ": write");
        assertThat(repo.read("Dockerfile.plumb")).contains(COMMIT).doesNotContain("%%");
        for (String file : List.of(RUN, CHECK)) {
            List<JsonNode> steps = ActionsJob.parse(repo.read(file)).findValues("steps").stream()
                    .flatMap(JsonNode::valueStream)
                    .toList();
            assertThat(steps).noneMatch(each -> each.path("run").asString("").contains("${{"));
            assertThat(steps)
                    .filteredOn(each -> each.path("uses").asString("").contains("checkout"))
                    .isNotEmpty()
                    .allMatch(each -> !each.at("/with/persist-credentials").asBoolean(true)
                            && !each.path("with").has("ref"));
        }
    }

    @Test
    void theAgentsAreTheVersionsThatTheTestsRun() {
        for (String runner : List.of("claude", "codex", "acp, acp: {argv: [opencode]}")) {
            CiAgent agent = CiAgent.of(
                    ConfigFile.parse("runner: {default: " + runner + "}").runner());
            assertThat(TextFiles.read(Path.of("../scripts/test"))).contains(agent.npmPackage());
        }
    }

    @Test
    void anEditedFileStopsAllWritingUnlessForced() {
        repo.plumb(install());
        repo.write(RUN, repo.read(RUN).replace("\n", "\r\n"));
        assertThat(repo.plumb(install()).text())
                .contains(RUN + " is up to date")
                .doesNotContain("Wrote");

        repo.write(RUN, "# Mine");
        Folders.delete(repo.root.resolve(CHECK));
        assertThat(repo.failure(install())).hasMessageContaining("CI_FILE_EXISTS at " + RUN);
        assertThat(repo.read(RUN)).isEqualTo("# Mine");
        assertThat(repo.root.resolve(CHECK)).doesNotExist();
        assertThat(repo.plumb(install("--force")).text()).contains("Wrote " + RUN, "Wrote " + CHECK);
    }

    @Test
    void theSourceIsTheRunningCheckoutsWithoutItsPasswordAndIsNeverInvented() {
        repo.caller = repo.caller.with(
                Map.of("PLUMB_LAUNCHER", repo.root.resolve("plumb").toString()));
        assertThat(repo.failure("ci", "install", "--target", "docker"))
                .hasMessageContainingAll("CI_SOURCE_UNKNOWN", "--source");
        assertThat(repo.failure("ci", "install", "--target", "docker", "--source", "https://git.example/$(a)"))
                .hasMessageContaining("no URL");
        assertThat(repo.failure(
                        "ci", "install", "--target", "docker", "--source", "https://git.example/a", "--commit", "main"))
                .hasMessageContaining("40 digits");

        repo.git.run("remote", "add", "origin", "https://me:made-up@git.example/tools/plumbline");
        assertThat(repo.plumb("ci", "install", "--target", "docker").text()).contains("on no remote branch");
        assertThat(repo.read("Dockerfile.plumb"))
                .contains("=https://git.example/tools/plumbline.git\n", repo.git.run("rev-parse", "HEAD"));
    }
}
