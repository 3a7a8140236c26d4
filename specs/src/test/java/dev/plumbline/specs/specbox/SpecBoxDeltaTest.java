package dev.plumbline.specs.specbox;

import static dev.plumbline.specs.specbox.Box.CART;
import static dev.plumbline.specs.specbox.Box.HEAD;
import static dev.plumbline.specs.specbox.Box.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.process.Git;
import dev.plumbline.specs.model.Merger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpecBoxDeltaTest {
    private static final String TWO_GROUPS =
            HEAD + "  A:\n    - assert: one\n    - assert: two\n  B:\n    - assert: three\n";

    private Box box;

    @BeforeEach
    void open(@TempDir Path root) {
        box = new Box(root);
    }

    @Test
    void everySectionEditsItsOwnSpanAndKeepsCommentsQuotesAndUnknownKeys() {
        String truth = """
                # 🛒 top
                ---
                feature: 'Cart' # title
                code: cart
                owner: {team: 7}
                specs-unit:
                  'Old': # why
                    - propose: one # soon
                      jira: 12
                    # about two
                    - assert: two
                      description: > # folded
                        was

                  # about Gone
                  Gone:
                    - assert: x

                  Last:
                    - assert: stays
                    - assert: goes
                # end
                """;

        assertThat(box.apply(truth, """
                feature: Basket
                type: Visual
                renamed: [{from: Old, to: It's new}]
                removed: {Gone: {reason: r}, Last: {reason: r, asserts: [goes]}}
                modified:
                  It's new: [{assert: one}, {assert: two, description: "a\\nb"}]
                added:
                  Last: [{assert: stays}, {assert: 'key: value'}, {assert: 404}]
                """)).isEqualTo("""
                # 🛒 top
                ---
                feature: 'Basket' # title
                code: cart
                owner: {team: 7}
                type: Visual
                specs-unit:
                  'It''s new': # why
                    - assert: one # soon
                      jira: 12
                    # about two
                    - assert: two
                      description: |- # folded
                        a
                        b

                  # about Gone

                  Last:
                    - assert: stays
                    - assert: "key: value"
                    - assert: "404"
                # end
                """);
    }

    @Test
    void newTextFollowsTheFilesIndentationQuotesAndLineEnds() {
        String truth = "\uFEFF" + (HEAD + "    \"A\":\n    - assert: 'one'").replace("\n", "\r\n");

        assertThat(box.apply(truth, "added: {B: [{assert: two}]}"))
                .isEqualTo(truth + "\r\n    \"B\":\r\n    - assert: 'two'");
    }

    @Test
    void flowStyleIsEditedInFlowStyle() {
        assertThat(box.apply(
                        HEAD + "  A: [ {assert: one}, {assert: two} ] # c\n  B: [] # d\n",
                        "modified: {A: [{assert: two}, {assert: 'a, b'}], B: [{assert: x}]}"))
                .isEqualTo(HEAD + "  A: [ {assert: two}, {assert: \"a, b\"} ] # c\n  B: # d\n    - assert: x\n");
    }

    @Test
    void anchorsStayUnlessAnEditWouldReachThroughThem() {
        String truth = HEAD + "  A: &same\n    - assert: one\n  B: *same\n";

        assertThat(box.apply(truth, "added: {C: [{assert: x}]}")).isEqualTo(truth + "  C:\n    - assert: x\n");
        for (String delta : List.of("added: {A: [{assert: x}]}", "added: {B: [{assert: x}]}", "removed: {A: }")) {
            assertThat(codes(box.merge(truth, "code: cart\n" + delta).diagnostics()))
                    .contains("DELTA_NOT_EDITABLE");
        }
    }

    @Test
    void anEmptiedFileGoesOnlyIfNothingElseIsInIt() {
        String group = "  A:\n    - assert: 'issue #1'\n";
        String removal = "removed: {A: {reason: r}}";

        assertThat(box.apply(HEAD + group, removal)).isNull();
        assertThat(box.apply("# mine\n" + HEAD + group, removal)).isEqualTo("# mine\nfeature: Cart\ncode: cart\n");
        assertThat(box.apply("owner: me\n" + HEAD + group, removal))
                .isEqualTo("owner: me\nfeature: Cart\ncode: cart\n");
        assertThat(box.apply(HEAD + "  # mine\n" + group, removal)).isEqualTo(HEAD + "  # mine\n  {}\n");
    }

    @Test
    void eachFaultOfADeltaHasItsCode() {
        Map.ofEntries(
                        Map.entry("EMPTY", "code: cart"),
                        Map.entry("INVALID", "code: cart\nremoved: {A: {assert: [one]}}"),
                        Map.entry("NEW_TITLE", "code: new\nadded: {A: [{assert: x}]}"),
                        Map.entry("NEW_PURPOSE", "code: new\nfeature: N\nadded: {A: [{assert: x}]}"),
                        Map.entry("NEW_OP", "code: new\nfeature: N\nremoved: {A: }"),
                        Map.entry("NEW_EMPTY", "code: new\nfeature: N"),
                        Map.entry("RENAME_FROM", "code: cart\nrenamed: [{from: X, to: Y}]"),
                        Map.entry("RENAME_TO", "code: cart\nrenamed: [{from: A, to: B}]"),
                        Map.entry("REMOVE_MISSING", "code: cart\nremoved: {X: {reason: r}}"),
                        Map.entry("REMOVE_ASSERT", "code: cart\nremoved: {A: {asserts: [x]}}"),
                        Map.entry("REMOVE_REASON", "code: cart\nremoved: {A: }"),
                        Map.entry("MODIFY_MISSING", "code: cart\nmodified: {X: [{assert: x}]}"),
                        Map.entry(
                                "MODIFY_RENAMED",
                                "code: cart\nrenamed: [{from: A, to: C}]\nmodified: {A: [{assert: x}]}"),
                        Map.entry("GROUP_EMPTY", "code: cart\nadded: {C: []}"),
                        Map.entry("ADD_EXISTS", "code: cart\nadded: {A: [{assert: one, description: other}]}"),
                        Map.entry("ASSERT_DUPLICATE", "code: cart\nadded: {C: [{assert: x}, {assert: x}]}"))
                .forEach((code, delta) -> assertThat(
                                codes(box.merge(TWO_GROUPS, delta).diagnostics()))
                        .contains("DELTA_" + code));
        box.write(".plumb/changes/c/specs/twin.yml", "code: cart\ntype: Visual");
        assertThat(codes(box.merge(TWO_GROUPS, "code: cart\nfeature: Cart").diagnostics()))
                .contains("DELTA_DUPLICATE");
    }

    @Test
    void aBrokenFeatureIsNotCreatedAgain() {
        Merger.Outcome outcome = box.merge(HEAD + "  A: [", "code: cart\nfeature: Cart\nadded: {B: [{assert: x}]}");

        assertThat(codes(outcome.diagnostics())).contains("SPEC_INVALID");
    }

    @Test
    void twoChangesToOneGroupBothSurviveAndTwoDescriptionsConflict() {
        box.write(CART, "description: Old\n" + TWO_GROUPS)
                .write(
                        ".plumb/changes/a/specs/cart.yml",
                        "code: cart\ndescription: By a\nmodified: {A: [{assert: one, description: d}, {assert: two}]}")
                .write(
                        ".plumb/changes/b/specs/cart.yml",
                        "code: cart\ndescription: Old\nmodified: {A: [{assert: one}, {propose: two}]}")
                .write(".plumb/changes/c/specs/cart.yml", "code: cart\ndescription: By c");
        var git = new Git(box.caller());
        git.run("init", "-q");
        git.run("add", "-A");
        git.run("-c", "user.name=Dev", "-c", "user.email=dev@example.com", "commit", "-qm", "Plan");

        box.write(CART, Box.textOf(box.merge("a")));

        assertThat(Box.textOf(box.merge("b"))).contains("By a", "description: d", "- propose: two");
        assertThat(codes(box.merge("c").diagnostics())).containsExactly("DELTA_CONFLICT");
    }
}
