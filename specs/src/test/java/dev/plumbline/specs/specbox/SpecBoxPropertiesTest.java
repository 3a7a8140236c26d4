package dev.plumbline.specs.specbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.Folders;
import dev.plumbline.specs.model.Merger;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;

class SpecBoxPropertiesTest {
    /** Three groups G0, G1 and G2, each with the assertions 'first' and 'second', in one of many layouts. */
    record Sample(String head, List<String> groups, String tail) {
        String text() {
            return head + String.join("", groups) + tail;
        }
    }

    private final Box box = new Box(Files.createTempDirectory("spec-box"));

    SpecBoxPropertiesTest() throws IOException {}

    @AfterProperty
    void removeProject() {
        Folders.delete(box.root());
    }

    @Provide
    Arbitrary<Sample> samples() {
        Arbitrary<String> group = Arbitraries.of(
                "  G:\n    - assert: first\n    - assert: second\n",
                "  'G': # 😀 note\n  - assert: \"first\" # why\n  # between\n  - assert: second\n    tag: 7\n",
                "  G:\n      -   assert: first\n          description: |\n            # text\n\n            - more\n\n      -\n        assert: second\n",
                "  G: [{assert: first}, {assert: 'second'}]\n");
        return Combinators.combine(
                        Arbitraries.of("", "\uFEFF", "# Корзина 🛒\n\n", "---\n"),
                        group.list().ofSize(3),
                        Arbitraries.of("", "# end\n", "owner: me", "...\n"),
                        Arbitraries.of("\n", "\r\n"))
                .as((top, groups, tail, lineEnd) -> new Sample(
                        (top + Box.HEAD).replace("\n", lineEnd),
                        IntStream.range(0, 3)
                                .mapToObj(
                                        i -> groups.get(i).replace("G", "G" + i).replace("\n", lineEnd))
                                .toList(),
                        tail.replace("\n", lineEnd)));
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.strings()
                .withChars("aя1 :#-'\",[{&*|\\\n\t")
                .ofMaxLength(6)
                .map(text -> Json.compact(text + "😀" + text));
    }

    /** Deltas of the group @. */
    @Provide
    Arbitrary<String> deltas() {
        return Combinators.combine(
                        Arbitraries.of(
                                "renamed: [{from: @, to: @ renamed}]",
                                "added: {@: [{assert: TEXT}]}",
                                "modified: {@: [{assert: second}, {propose: first, description: TEXT}]}",
                                "modified: {@: [{assert: TEXT}, {assert: second, description: TEXT}]}",
                                "removed: {@: {asserts: [first]}}",
                                "removed: {@: {asserts: [second]}}",
                                "removed: {@: }"),
                        texts())
                .as((delta, text) -> delta.replace("TEXT", text));
    }

    @Property(seed = "4", tries = 60)
    void applyingTwiceEqualsOnce(@ForAll("samples") Sample sample, @ForAll("deltas") String delta) {
        String asked = delta.replace("@", "G1");
        String once = box.apply(sample.text(), asked);

        Merger.Outcome again = box.merge(once, "code: cart\n" + asked);

        assertThat(once).isNotEqualTo(sample.text());
        assertThat(again.updates().getFirst().text()).isEqualTo(once);
        // With no history, a removal that was made looks like a misspelt one.
        assertThat(Box.codes(again.diagnostics())).allMatch(code -> code.startsWith("DELTA_REMOVE_"));
    }

    @Property(seed = "4", tries = 40)
    void deltasOfDifferentGroupsCommute(
            @ForAll("samples") Sample sample, @ForAll("deltas") String one, @ForAll("deltas") String other) {
        String first = one.replace("@", "G0");
        String second = other.replace("@", "G1");

        assertThat(box.apply(box.apply(sample.text(), first), second))
                .isEqualTo(box.apply(box.apply(sample.text(), second), first));
    }

    @Property(seed = "4", tries = 60)
    void bytesOutsideTheEditedGroupAreIdentical(@ForAll("samples") Sample sample, @ForAll("deltas") String delta) {
        assertThat(box.apply(sample.text(), delta.replace("@", "G1")))
                .startsWith(sample.head() + sample.groups().get(0))
                .endsWith(sample.groups().get(2) + sample.tail());
    }

    @Property(seed = "4", tries = 40)
    void addingAGroupAndRemovingItGivesTheSameBytes(@ForAll("samples") Sample sample, @ForAll("texts") String text) {
        String added = box.apply(sample.text(), "added: {T: [{assert: T, description: T}]}".replace("T", text));

        assertThat(added).isNotEqualTo(sample.text());
        assertThat(box.apply(added, "removed: {" + text + ": }")).isEqualTo(sample.text());
    }
}
