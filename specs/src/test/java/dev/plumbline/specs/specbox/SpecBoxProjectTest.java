package dev.plumbline.specs.specbox;

import static dev.plumbline.specs.specbox.Box.CART;
import static dev.plumbline.specs.specbox.Box.HEAD;
import static dev.plumbline.specs.specbox.Box.codes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpecBoxProjectTest {
    private Box box;

    @BeforeEach
    void open(@TempDir Path root) {
        box = new Box(root);
    }

    @Test
    void globsStartAtTheProjectPathAndPassOverNegatedAndHiddenFiles() {
        box.write(
                ".tms.json",
                "\uFEFF{\r\n\t\"projectPath\": \"./web/\",\r\n\t\"yml\": {\"files\": [\"**/*.{yml,yaml}\", \"!**/*.draft.yml\"]}}");
        Map.of("web/x/a.yaml", "a", "web/b.draft.yml", "b", "web/.github/c.yml", "c", "d.yml", "d")
                .forEach((file, code) -> box.write(file, "feature: F\ncode: " + code));

        assertThat(box.format().capabilityIds()).containsExactly("a");
        assertThat(box.format().fileOf("fresh")).isEqualTo("web/specs/fresh.yml");
        assertThat(box.format().isTruth("web/.spec-box-meta.yml")).isTrue();
    }

    @Test
    void aPathOutOfTheProjectIsRefused() {
        box.write(".tms.json", "{\"projectPath\": \"../other\"}");

        assertThatThrownBy(box::format).hasMessageContaining("CONFIG_INVALID at .tms.json");
    }

    @Test
    void eachRuleIsReportedAtItsLineWithTheProjectsSeverity() {
        box.write(".tms.json", "{\"validation\": {\"assertion-duplicate\": \"info\", \"tree-duplicate\": \"off\"}}")
                .write(".spec-box-meta.yml", """
                        attributes:
                          - {code: page, title: P, values: [{code: a, title: A}, {code: a, title: B}]}
                          - {code: page, title: P, values: [{code: 1x, title: A}]}
                        trees:
                          - {code: t, title: T, group-by: [page, page, gone]}
                          - {code: t, title: T, group-by: []}
                        """)
                .write("specs/twin.spec.yml", HEAD)
                .write(
                        CART,
                        HEAD
                                + "  A:\n    - assert: See $cart, $none\n    - propose: x\n    - assert: x\ndefinitions: {page: [a b], who: []}");

        assertThat(codes(box.format().validateSettings()))
                .containsExactlyInAnyOrder(
                        "ATTRIBUTE_DUPLICATE",
                        "ATTRIBUTE_VALUE_DUPLICATE",
                        "CODE_FORMAT_ERROR",
                        "TREE_MISSING_ATTRIBUTE",
                        "TREE_ATTRIBUTE_DUPLICATE");
        assertThat(box.format().read("cart").validate())
                .map(fault -> fault.severity() + " " + fault.code() + " "
                        + fault.target().replace(CART, ""))
                .containsExactlyInAnyOrder(
                        "ERROR FEATURE_CODE_DUPLICATE :2",
                        "WARNING FEATURE_MISSING_LINK :5",
                        "INFO ASSERTION_DUPLICATE :7",
                        "ERROR FEATURE_MISSING_ATTRIBUTE :8",
                        "ERROR FEATURE_ATTRIBUTE_VALUE_CODE_FORMAT :8");
    }

    @Test
    void aliasBombsAndLoopsAreRefused() {
        var doubling = new StringBuilder("a0: &a0 [x, x]\n");
        for (int i = 1; i < 25; i++) {
            doubling.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        for (String bomb :
                List.of(doubling.toString(), "a: &a [*a]\n", "a: &a [x]\nb: [" + "*a, ".repeat(99) + "]\n")) {
            assertThat(codes(box.write(CART, bomb + HEAD).format().read("cart").validate()))
                    .containsExactly("SPEC_INVALID");
        }
    }
}
