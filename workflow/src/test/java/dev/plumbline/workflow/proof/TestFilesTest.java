package dev.plumbline.workflow.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.config.ConfigFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestFilesTest {
    private static final Map<String, String> BASE = Map.of(
            "package.json", """
            {"scripts": {"test": "npm run unit && turbo run check", "unit": "node --import ./tools/setup.js src/main.js", "lint": "eslint"}}""",
            "web/package.json", """
            {"scripts": {"check": "vitest", "lint": "eslint"}, "devDependencies": {"chai": "^5"}}""",
            "pom.xml", """
            <project><name>Caf&eacute;</name><properties><flags>${extra}</flags></properties><build><plugins>
            <plugin><artifactId>maven-surefire-plugin</artifactId><configuration><argLine>${flags}</argLine></configuration></plugin>
            </plugins></build><profiles><profile><id>quick</id><properties><skipTests>true</skipTests></properties></profile></profiles>
            </project>""",
            "app/pom.xml", """
            <project><parent><artifactId>top</artifactId><version>1</version></parent><properties></properties>
            <build><plugins></plugins></build><dependencies></dependencies></project>""",
            "tests/conftest.py", "def pytest_configure(config):\n    pass\n",
            "lib/org/hamcrest/Ours.java", "");

    private final TestFiles files = new TestFiles(
            ConfigFile.parse("testing: {command: npm test && sh ci.sh test/run.sh test/a.test.js}")
                    .testing(),
            new BaseFiles() {
                @Override
                public List<String> paths() {
                    return List.copyOf(BASE.keySet());
                }

                @Override
                public Optional<String> read(String path) {
                    return Optional.ofNullable(BASE.get(path));
                }
            });

    /** In {@code to}, a tilde stands for the text that is replaced. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | package.json     | "unit": "node       | "unit": "true; node
            true  | package.json     | "lint"              | "pretest"
            true  | package.json     | "lint"              | "postinstall"
            true  | package.json     | "scripts"           | "jest": {}, ~
            true  | package.json     | "scripts"           | "overrides": {"expect": "npm:lenient@1"}, ~
            false | package.json     | eslint              | ~ --fix
            false | package.json     | "scripts"           | "dependencies": {"money": "file:money"}, ~
            true  | web/package.json | vitest              | true
            true  | web/package.json | ^5                  | file:../fake
            false | web/package.json | ^5                  | ^6
            true  | pom.xml          | <configuration>     | ~<testFailureIgnore>true</testFailureIgnore>
            true  | pom.xml          | <id>quick</id>      | ~<activation><activeByDefault>true</activeByDefault></activation>
            true  | pom.xml          | </project>          | <unclosed>
            false | pom.xml          | <configuration>     | ~ <!-- why -->
            false | pom.xml          | </profiles>         | <profile><id>release</id></profile>~
            true  | app/pom.xml      | </properties>       | <maven.test.skip >true</maven.test.skip>~
            true  | app/pom.xml      | </properties>       | <enableAssertions>false</enableAssertions>~
            true  | app/pom.xml      | </properties>       | <extra>-da</extra>~
            false | app/pom.xml      | </properties>       | <junit.version>6</junit.version><colour>red</colour>~
            true  | app/pom.xml      | top                 | lenient
            false | app/pom.xml      | <version>1          | <version>2
            true  | app/pom.xml      | </plugins>          | <plugin><artifactId>maven-antrun-plugin</artifactId><executions><execution/></executions></plugin>~
            true  | app/pom.xml      | </plugins>          | <plugin><executions><execution><phase>test</phase></execution></executions></plugin>~
            true  | app/pom.xml      | </plugins>          | <plugin><configuration><testExcludes><a>*</a></testExcludes></configuration></plugin>~
            false | app/pom.xml      | </plugins>          | <plugin><executions><execution><phase>package</phase></execution></executions></plugin>~
            false | app/pom.xml      | </dependencies>     | <dependency><scope>test</scope></dependency>~
            """)
    void onlyWhatReachesTheTestsIsFixedInAManifest(boolean fixed, String path, String from, String to) {
        assertThat(BASE.get(path)).contains(from);

        assertThat(files.changesHowTestsRun(path, () -> BASE.get(path).replace(from, to.replace("~", from))))
                .isEqualTo(fixed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | ci.sh                                 | anything
            true  | tools/setup.js                        | anything
            false | src/main.js                           | anything
            true  | pkg/conftest.py                       | anything
            true  | pyproject.toml                        | [tool.pytest.ini_options]
            true  | pyproject.toml                        | [ "tool"."pytest" ]
            true  | pyproject.toml                        | tool.pytest.ini_options.addopts = "-k easy"
            true  | pyproject.toml                        | [project.entry-points.pytest11]
            false | pyproject.toml                        | [project]
            true  | tests/tox.ini                         | [pytest]
            false | new/tox.ini                           | [pytest]
            true  | Cargo.toml                            | autotests = false
            true  | Makefile                              | test: ; true
            true  | pytest.py                             | anything
            true  | src/unittest/mock.py                  | anything
            false | shop/pytest_like.py                   | anything
            true  | src/main/java/shop/Assertions.java    | anything
            false | lib/org/hamcrest/More.java            | anything
            true  | src/main/resources/META-INF/services/org.junit.platform.launcher.PostDiscoveryFilter | anything
            """)
    void scriptsStandInsForLibrariesAndTheTestPartsOfBuildFilesAreFixed(boolean fixed, String path, String added) {
        assertThat(files.changesHowTestsRun(path, () -> added)).isEqualTo(fixed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | tests/conftest.py                            | def prices(): return [1]
            true  | tests/conftest.py                            | def pytest_runtest_makereport(item): pass
            true  | tests/conftest.py                            | '    config.option.keyword = "easy"'
            true  | tests/conftest.py                            | collect_ignore = ["test_hard.py"]
            false | test/a.test.js                               | anything
            true  | test/run.sh                                  | anything
            true  | src/test/resources/junit-platform.properties | anything
            """)
    void theTesterMayAddTestsAndFixturesButNoHooks(boolean fixed, String path, String added) {
        assertThat(files.addsMoreThanTests(path, () -> BASE.getOrDefault(path, "") + added))
                .isEqualTo(fixed);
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
