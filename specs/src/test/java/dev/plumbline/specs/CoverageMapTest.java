package dev.plumbline.specs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoverageMapTest {
    @Test
    void namesMatchInAnyCaseAndSpacing() {
        var map = CoverageMap.parse("""
                \uFEFFCart:
                  Big   discount:
                    Large order: {tests: [plain, {name: named, file: a.js}]}
                    404: {walkthrough: missing.yaml}
                    Print: {manual: needs paper}
                pay:
                """.replace("\n", "\r\n"), "coverage.yaml");

        assertThat(map.proofOf(new ScenarioId("cart", "Big discount", "large  ORDER")))
                .contains(new Proof.Tests(List.of(new TestRef("plain", null), new TestRef("named", "a.js"))));
        assertThat(map.proofOf(new ScenarioId("cart", "Big discount", "404")))
                .contains(new Proof.Walkthrough("missing.yaml"));
        assertThat(map.proofOf(new ScenarioId("cart", "Big discount", "Print")))
                .contains(new Proof.Manual("needs paper"));
        assertThat(map.proofOf(new ScenarioId("pay", "Big discount", "Print"))).isEmpty();
    }

    @Test
    void noBreakSpacesInTheLayoutReadAsSpaces() {
        String text =
                "cart:\n  R:\n    S: \n      tests:\n        - name: adds\n          level: unit\n        - {name: sums}\n";

        assertThat(CoverageMap.parse(text.replace(' ', '\u00A0'), "coverage.yaml")
                        .proofOf(new ScenarioId("cart", "R", "S")))
                .contains(new Proof.Tests(List.of(new TestRef("adds", null), new TestRef("sums", null))));
    }

    @Test
    void aLongNameThatAliasesRepeatIsRefused() {
        String text = "cart: {R: {S: {tests: [&a " + "x".repeat(200_000) + ", *a".repeat(5000) + "]}}}";

        assertThatThrownBy(() -> CoverageMap.parse(text, "coverage.yaml")).hasMessageContaining("Use fewer aliases");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "S: {tests: [name:a]}",
                "S: {tests: []}",
                "S: {tests: }",
                "S: {manual: ''}",
                "S: {test: [a]}",
                "S: {tests: [a], manual: b}",
                "S: {tests: [{file: a}]}",
                "S:",
                "tests: [a]",
                "- S",
                "{S: {manual: a}, s: {manual: b}}"
            })
    void aFaultNamesItsLine(String scenario) {
        assertThatThrownBy(() -> CoverageMap.parse("cart:\n  R:\n    " + scenario + "\n", "coverage.yaml"))
                .hasMessageContaining("COVERAGE_INVALID at coverage.yaml:3");
    }
}
