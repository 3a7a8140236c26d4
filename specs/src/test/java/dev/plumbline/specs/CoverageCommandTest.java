package dev.plumbline.specs;

import static dev.plumbline.specs.SpecProject.HEAD;
import static dev.plumbline.specs.SpecProject.requirement;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.data.Json;
import dev.plumbline.specs.coverage.ShowCoverage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoverageCommandTest {
    private static final String REPORT = """
            <testsuite name="cart">
              <testcase name="adds"/>
              <testcase name="fails"><failure message="wanted 90"/></testcase>
              <testcase name="later"><skipped/></testcase>
              <testcase classname="walkthroughs" name="./e2e/tour.walk" file="./e2e/tour.walk"/>
            </testsuite>""";

    @TempDir
    Path root;

    @Test
    void eachNewScenarioOfAChangeHasOneOfFiveStates() {
        new SpecProject(root)
                .write(SpecProject.TRUTH, HEAD + requirement("Old", "Z"))
                .write(
                        SpecProject.DELTA,
                        "## ADDED Requirements\n\n" + requirement("R", "A", "B", "C", "D", "E", "F", "G", "H"))
                .write("out/report.xml", REPORT)
                .write("openspec/changes/c/coverage.yaml", """
                        cart:
                          R:
                            A: {tests: [adds]}
                            B: {tests: [adds, fails, absent]}
                            C: {tests: [adds, later]}
                            D: {tests: [adds, absent]}
                            E: {manual: needs paper}
                            G: {walkthrough: e2e/tour.walk}
                            H: {walkthrough: other/tour.walk}
                        """);

        assertThat(states("c", "out/*.xml"))
                .containsExactly("green", "red", "missing", "missing", "manual", "unlisted", "green", "missing");
        assertThat(states("c", "typo.xml")).doesNotContain("green");
        assertThatThrownBy(() -> new ShowCoverage("c", List.of("out"), true).run(Caller.silent(root, Map.of())))
                .hasMessageContaining("Not proven: 5 of 8");
    }

    @Test
    void theTruthTakesTheLatestProofAndFollowsRenames() {
        String archive = "openspec/changes/archive/2026-01-0";
        new SpecProject(root)
                .write(SpecProject.TRUTH, HEAD + requirement("New", "A", "B", "C"))
                .write("report.xml", REPORT)
                .write(
                        archive + "1-x/coverage.yaml",
                        "cart: {Old: {A: {tests: adds}, B: {tests: adds}, C: {tests: adds}}}")
                .write(
                        archive + "2-y/specs/cart/spec.md",
                        "## RENAMED Requirements\n- FROM: `### Requirement: Old`\n- TO: `### Requirement: New`\n")
                .write(archive + "3-z/coverage.yaml", "cart: {New: {B: {tests: fails}, C: {tests: fails}}}")
                .write("openspec/changes/c/coverage.yaml", "cart: {New: {C: {manual: by eye}}}");

        assertThat(states(null, "report.xml")).containsExactly("green", "red", "manual");
    }

    @Test
    void specBoxKeysFindTestsByTheirTitlesOrAProperty() {
        new SpecProject(root)
                .write(".tms.json", """
                        {"yml": {"files": ["specs/*.yml"]},
                         "JUnit": {"reportPath": "r.xml", "property": "key", "keys": ["@area", "fileName", "assertionTitle"]}}""")
                .write("specs/cart.spec.yml", """
                        feature: Cart
                        code: basket
                        specs-unit:
                          Sums:
                            - assert: adds
                            - assert: rounds
                            - assert: prints
                            - propose: flies
                        """)
                .write("r.xml", """
                        <testsuites name="all"><testsuite name="UNDEFINED cart">
                          <testcase classname="x" name="adds"/>
                          <testcase name="t2"><properties><property name="key" value="UNDEFINED cart rounds"/></properties><failure/></testcase>
                          <testcase name="notUNDEFINED cart prints"/>
                        </testsuite></testsuites>""");

        assertThat(states(null)).containsExactly("green", "red", "missing");
    }

    private List<String> states(@Nullable String change, String... reports) {
        Reply reply = new ShowCoverage(change, List.of(reports), false).run(Caller.silent(root, Map.of()));
        return Json.parse(Json.compact(reply)).path("scenarios").findValuesAsString("state");
    }
}
