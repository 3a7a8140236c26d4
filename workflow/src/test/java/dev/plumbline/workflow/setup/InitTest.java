package dev.plumbline.workflow.setup;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.process.Git;
import dev.plumbline.core.process.Program;
import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InitTest {
    @TempDir
    Path root;

    private Caller caller;

    @BeforeEach
    void startARepository() {
        caller = Caller.silent(root, System.getenv());
        new Git(caller).run("init", "-q");
    }

    @Test
    void anEmptyProjectGetsAValidConfigAtItsTopAndIsToldWhatToWrite() {
        Reply reply = new Init(false, List.of()).run(caller.in(Folders.create(root.resolve("src"))));

        assertThat(reply.text()).contains("none yet", "testing.command", "no commit");
        assertThat(ConfigFile.load(root)).isEqualTo(ConfigFile.parse("spec: {adapter: openspec}"));
        assertThat(new Git(caller).run("ls-files", "--others")).isEqualTo(ConfigFile.PATH);
    }

    @Test
    void aConfigIsReplacedOnlyByForce() {
        write(ConfigFile.PATH, "broken: [");

        assertThatThrownBy(this::init).hasMessageContaining("CONFIG_EXISTS");
        assertThat(root.resolve(ConfigFile.PATH)).hasContent("broken: [");
        new Init(true, List.of()).run(caller);
        assertThat(ConfigFile.load(root).version()).isEqualTo(1);
    }

    @Test
    void aFolderOutsideGitIsRefused(@TempDir Path elsewhere) {
        assertThatThrownBy(() -> new Init(false, List.of()).run(caller.in(elsewhere)))
                .hasMessageContaining("NOT_A_REPOSITORY");
    }

    @Test
    void specsAndIgnoredEnvFilesAreFound() {
        write(".gitignore", ".env*\n!.env.example\n");
        Stream.of(
                        ".env",
                        ".env.production",
                        ".env.example",
                        "docs/.env.local",
                        "docs/openspec/specs/a/spec.md",
                        ".tms.json")
                .forEach(file -> write(file, ""));

        assertThat(new Init(false, List.of()).run(caller).text()).contains("There are also spec-box specs");
        assertThat(ConfigFile.load(root).spec().openspec().root()).isEqualTo("docs/openspec");
        assertThat(ConfigFile.load(root).worktree().copy()).containsExactly(".env", "docs/.env.local");
    }

    @Test
    void aSpecBoxProjectIsRecognisedByItsConfig() {
        write("web/.tms.json", "{}");

        assertThat(new Init(false, List.of()).run(caller).text()).contains("spec-box, by web/.tms.json");
        assertThat(ConfigFile.load(root).spec().adapter()).isEqualTo(Config.Spec.Format.SPEC_BOX);
        assertThat(ConfigFile.load(root).spec().specBox().config()).isEqualTo("web/.tms.json");
    }

    @Test
    void theAgentIsLookedForOnThePath() throws IOException {
        Path bin = Folders.create(root.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("git"), Program.find(caller, "git").orElseThrow());
        Caller narrow = caller.with(Map.of("PATH", bin.toString()));
        assertThat(new Init(true, List.of()).run(narrow).text()).contains("runner.command.argv");

        Files.createSymbolicLink(bin.resolve("gemini"), Path.of("/bin/sh"));
        new Init(true, List.of()).run(narrow);
        assertThat(ConfigFile.read(root).runner().acp().argv())
                .startsWith("gemini")
                .endsWith("{packet}");

        Files.createSymbolicLink(bin.resolve("claude"), Path.of("/bin/sh"));
        assertThat(new Init(true, List.of()).run(narrow).text())
                .contains("agent  claude")
                .doesNotContain("runner.command.argv");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            pom.xml,                     mvn -B,
            pom.xml mvnw,                sh ./mvnw -B,
            build.gradle.kts,            gradle test --continue,
            go.mod,                      go test -json,
            Cargo.toml Cargo.lock,       --locked,
            test_a.py requirements.txt,  .venv/bin/python,   -r requirements.txt
            test_a.py uv.lock,           uv run,             uv sync --locked
            test_a.py poetry.lock,       poetry run,         poetry install
            """)
    void aBuildToolIsKnownByItsFiles(String files, String command, String setup) {
        Stream.of(files.split(" ")).forEach(file -> write(file, ""));
        Config.Testing testing = init();

        assertThat(testing.command()).contains(command);
        assertThat(requireNonNullElse(testing.setup(), "none")).endsWith(requireNonNullElse(setup, "none"));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            package-lock.json, jest --ci,                 npm test -- --json,           npm ci
            yarn.lock,         jest --watch,              --watch=false,                yarn install --frozen-lockfile
            pnpm-lock.yaml,    vitest,                    pnpm run test --run,          pnpm install --frozen-lockfile
            README.md,         jest -t "a|b" && eslint ., '"a|b" --json',               npm install --no-package-lock
            README.md,         '',                        '; jest --json',              npm install --no-package-lock
            """)
    void theScriptAndTheLockfileDecideHowJavaScriptIsTested(String lock, String script, String command, String setup) {
        write(lock, "");
        write(
                "package.json",
                Json.compact(Map.of("scripts", Map.of("test", script), "devDependencies", Map.of("jest", "29"))));
        Config.Testing testing = init();

        assertThat(testing.command()).contains(command);
        assertThat(testing.setup()).isEqualTo(setup);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "node --test a.test.mjs",
                "node --test --test-reporter=tap",
                "npm run unit && echo done",
                "NODE_OPTIONS=--no-warnings node --test a.test.mjs",
                ""
            })
    void theCommandForNodeReallyLeavesAReport(String script) {
        write(
                "package.json",
                Json.compact(Map.of("scripts", Map.of("test", script, "unit", "node --test a.test.mjs"))));
        write("a.test.mjs", "import test from 'node:test'; test('red', () => { throw 1 }); test('green', () => {});");
        Config.Testing testing = init();

        Program.Output run = Program.shell(caller, testing.command()).run(caller.deadline(Duration.ofMinutes(1)));

        assertThat(run.succeeded()).isFalse();
        assertThat(TestResults.read(root, Globs.of(testing.reports()).find(root))
                        .cases())
                .map(TestCase::name, TestCase::outcome)
                .containsExactly(tuple("red", TestCase.Outcome.FAILED), tuple("green", TestCase.Outcome.PASSED));
    }

    @Test
    void aPythonPackageIsInstalledWithItsTestExtra() {
        write("pyproject.toml", "[project]\n[project.optional-dependencies]\ndocs = [\n  'a',\n]\ntest = ['pytest']\n");

        assertThat(init().setup()).endsWith("-e '.[test]'");
    }

    @Test
    void aBrokenPackageFileIsNamed() {
        write("package.json", "{\n\"scripts\": }");

        assertThatThrownBy(this::init).hasMessageContaining("PACKAGE_JSON_INVALID at package.json:2");
    }

    private Config.Testing init() {
        new Init(false, List.of()).run(caller);
        return ConfigFile.load(root).testing();
    }

    private void write(String file, String text) {
        AtomicFiles.write(root.resolve(file), text);
    }
}
