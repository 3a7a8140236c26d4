package dev.plumbline.workflow.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.config.ConfigFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestFilesTest {
    private static final String MANIFEST = """
            {"scripts": {"test": "npm run unit", "unit": "node --import ./tools/setup.js src/main.js", "lint": "eslint"}}""";

    private final TestFiles files = new TestFiles(
            ConfigFile.parse("testing: {command: npm test && sh ci.sh}").testing(), MANIFEST);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | package.json   | "unit": "node         | "unit": "true; node
            true  | package.json   | "lint"                | "pretest"
            true  | package.json   | "lint"                | "postinstall"
            true  | package.json   | {"scripts"            | {"jest": {}, "scripts"
            false | package.json   | eslint                | eslint --fix
            false | package.json   | {"scripts"            | {"dependencies": {}, "scripts"
            """)
    void onlyWhatTheTestCommandReachesIsFixedInAManifest(boolean fixed, String path, String from, String to) {
        assertThat(files.changesHowTestsRun(path, () -> MANIFEST, () -> MANIFEST.replace(from, to)))
                .isEqualTo(fixed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | ci.sh            | anything
            true  | tools/setup.js   | anything
            false | src/main.js      | anything
            true  | pkg/conftest.py  | anything
            true  | app/pom.xml      | <skipTests>true</skipTests>
            false | app/pom.xml      | <dependency><scope>test</scope></dependency>
            true  | pyproject.toml   | [tool.pytest.ini_options]
            false | pyproject.toml   | [project]
            true  | Cargo.toml       | autotests = false
            true  | Makefile         | test: ; true
            """)
    void scriptsAndTheTestPartsOfBuildFilesAreFixed(boolean fixed, String path, String added) {
        assertThat(files.changesHowTestsRun(path, () -> "", () -> added)).isEqualTo(fixed);
    }

    @ParameterizedTest
    @CsvSource({
        "true, core/src/test/java/ATest.java",
        "true, a.spec.ts",
        "true, pkg/a_test.go",
        "true, test_a.py",
        "false, src/main/java/x/test/Support.java",
        "false, openspec/specs/cart/spec.md",
        "false, src/latest.js"
    })
    void knowsTestsByConvention(boolean test, String path) {
        assertThat(files.isTest(path)).isEqualTo(test);
    }
}
