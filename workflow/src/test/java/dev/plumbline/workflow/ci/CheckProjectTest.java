package dev.plumbline.workflow.ci;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Folders;
import dev.plumbline.workflow.knowledge.Repo;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckProjectTest {
    private static final String TESTING = "testing: {reports: [report.xml], command: 'node --test --test-reporter=junit"
            + " --test-reporter-destination=report.xml'}\n";
    private static final String APP = "app: {start: 'node server.mjs {port}', url: 'http://127.0.0.1:{port}'}\n";
    private static final String MAP = "openspec/changes/archive/2026-01-01-total/coverage.yaml";
    private static final String SPEC = """
            # cart

            ## Purpose
            What the cart shows to a shopper before they go on to pay.

            ## Requirements
            ### Requirement: Total
            The cart SHALL sum its prices.
            """;

    private Repo repo;

    @BeforeEach
    void adoptPlumbline(@TempDir Path temporary) {
        repo = new Repo(temporary);
        repo.write(ConfigFile.PATH, TESTING);
        repo.write("openspec/specs/cart/spec.md", SPEC + scenario("Old") + scenario("New"));
        repo.write(MAP, "cart: {Total: {New: {tests: [sums]}}}");
        tests("test('sums', () => {});");
    }

    private static String scenario(String name) {
        return "\n#### Scenario: " + name + "\n- **WHEN** it holds 1 and 2\n- **THEN** the total is 3\n";
    }

    private void tests(String code) {
        repo.write("test/cart.test.mjs", "import test from 'node:test';\nimport assert from 'node:assert';\n" + code);
    }

    private static List<String> lines(Reply report) {
        return report.text()
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .toList();
    }

    private static List<String> codes(PlumbException failure) {
        return failure.diagnostics().stream().map(Diagnostic::code).toList();
    }

    @Test
    void oldScenariosWithNoProofPassUnlessStrictAndTestsSeeNoToken() {
        repo.write(ConfigFile.PATH, TESTING + "repo: {adapter: github}");
        repo.caller = repo.caller.with(Map.of("GITHUB_TOKEN", "made-up-token"));
        tests("test('sums', () => assert(!process.env.GITHUB_TOKEN));");

        assertThat(lines(repo.plumb("check")))
                .containsExactly(
                        "ok specs 1 spec, 0 active changes",
                        "ok tests 1 test, 0 failed",
                        "skipped walkthroughs no scenario has one",
                        "ok coverage 1 green, 1 unlisted");
        assertThat(repo.failure("check", "--strict", "--no-tests"))
                .hasMessageContaining("'cart › Total › Old' is unlisted");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            test("sums", () => assert(false));   | red
            test("sums", {skip: true}, () => {}); | missing
            test("renamed", () => {});            | missing
            """)
    void aMappedTestThatDoesNotPassFails(String code, String state) {
        tests(code);

        assertThat(repo.failure("check"))
                .hasMessageContaining("SCENARIO_UNPROVEN at " + MAP + ":1: 'cart › Total › New' is " + state);
    }

    @Test
    void anOldReportProvesNothingAndNoOtherFileIsRemoved() {
        repo.plumb("check");
        repo.write(ConfigFile.PATH, "testing: {reports: [report.xml], command: 'true'}");
        assertThat(codes(repo.failure("check"))).containsExactly("TEST_REPORT_MISSING", "SCENARIO_UNPROVEN");

        repo.write(ConfigFile.PATH, "testing: {reports: ['*.json'], command: 'true'}");
        assertThat(codes(repo.failure("check"))).containsExactly("REPORT_INVALID");
        assertThat(repo.root.resolve("package.json")).exists();
    }

    @Test
    void allFaultsAreReportedInOneRunAndAnActiveChangesMapCounts() {
        repo.write("openspec/specs/bad/spec.md", SPEC.replace("# cart", "# bad"));
        repo.write("openspec/changes/tax/proposal.md", "## Why\nThe law asks for it.\n");
        repo.write(
                "openspec/changes/tax/specs/cart/spec.md",
                "## ADDED Requirements\n### Requirement: Tax\nThe cart SHALL add tax.\n" + scenario("Taxed"));
        repo.write("openspec/changes/tax/coverage.yaml", "cart: {Tax: {Taxed: {tests: [taxes]}}}");
        tests("test('sums', () => {}); test('unmapped', () => assert(false));");

        assertThat(repo.failure("check"))
                .hasMessageContainingAll("specs/bad/spec.md", "TESTS_FAILED", "'cart › Tax › Taxed' is missing");
    }

    @Test
    void aProjectWithNothingToCheckSaysSo() {
        Stream.of("openspec", ".plumb").map(repo.root::resolve).forEach(Folders::delete);

        assertThat(lines(repo.plumb("check"))).hasSize(4).allMatch(line -> line.matches("skipped \\w+ .+"));
    }

    @Test
    void walkthroughsAreReplayedOnTheAppAndFailWithoutOne() {
        repo.write("server.mjs", """
                import http from 'node:http';
                http.createServer((_, response) => response.setHeader('content-type', 'text/html').end('<h1>Total 3</h1>'))
                  .listen(process.argv[2], '127.0.0.1');
                """);
        repo.write(MAP, "cart: {Total: {Old: {walkthrough: old.walk}, New: {walkthrough: new.walk}}}");
        repo.write(MAP.replace("coverage.yaml", "old.walk"), "goto /\nexpect --text 'Total 3'\n");
        repo.write(MAP.replace("coverage.yaml", "new.walk"), "goto /\nexpect --text 'Total 4' --timeout 300\n");
        assertThat(codes(repo.failure("check"))).containsExactly("SCENARIO_UNPROVEN", "SCENARIO_UNPROVEN");

        repo.write(ConfigFile.PATH, TESTING + APP);
        PlumbException failure = repo.failure("check", "--no-tests");

        assertThat(codes(failure)).as(failure.getMessage()).containsExactly("WALKTHROUGH_FAILED", "SCENARIO_UNPROVEN");
        assertThat(lines(requireNonNull(failure.partial())))
                .contains("failed walkthroughs 1 of 2 passed", "failed coverage 1 green, 1 red");
    }
}
