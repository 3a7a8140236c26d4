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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "S: {tests: []}", "S: {tests: }", "S: {manual: ''}", "S: {test: [a]}", "S: {tests: [a], manual: b}",
                "S: {tests: [{file: a}]}", "S:", "tests: [a]", "- S", "{S: {manual: a}, s: {manual: b}}"
            })
    void aFaultNamesItsLine(String scenario) {
        assertThatThrownBy(() -> CoverageMap.parse("cart:\n  R:\n    " + scenario + "\n", "coverage.yaml"))
                .hasMessageContaining("COVERAGE_INVALID at coverage.yaml:3");
    }
}
