package dev.plumbline.browser.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class LinesTest {
    @Provide
    Arbitrary<List<String>> lines() {
        return Arbitraries.strings().withChars("ab").ofMaxLength(3).list();
    }

    @Property(seed = "1")
    void applyingADiffGivesTheNewLines(@ForAll("lines") List<String> before, @ForAll("lines") List<String> after) {
        List<String> patched = new ArrayList<>(before);
        for (String change : LineDiff.between(before, after)) {
            String line = change.substring(2);
            assertThat(change.startsWith("+") ? patched.add(line) : patched.remove(line))
                    .isTrue();
        }

        assertThat(patched).containsExactlyInAnyOrderElementsOf(after);
    }

    @Test
    void aControlWhoseStateChangedIsShownOnce() {
        assertThat(LineDiff.between(List.of("checkbox [e1]"), List.of("checkbox [e1] checked")))
                .containsExactly("+ checkbox [e1] checked");
    }

    @Property(seed = "1")
    void anExcerptKeepsItsBudgetAndCountsTheRest(@ForAll("lines") List<String> all, @ForAll byte size) {
        int budget = size & 0x7F;

        var excerpt = Excerpt.of(all, budget);

        assertThat(String.join("\n", excerpt.lines())).hasSizeLessThanOrEqualTo(budget);
        assertThat(excerpt.lines()).isEqualTo(all.subList(0, all.size() - excerpt.omitted()));
    }

    @Provide
    Arbitrary<List<String>> paragraphs() {
        return Arbitraries.of("a", " ", "😀")
                .list()
                .map(parts -> String.join("", parts))
                .list();
    }

    @Property(seed = "1")
    void pagesKeepTheirBudgetAndTogetherHoldEveryCharacter(@ForAll("paragraphs") List<String> all) {
        List<String> pages = IntStream.rangeClosed(1, Paged.of(all, 1, 90).pages())
                .mapToObj(page -> Paged.of(all, page, 90).text())
                .toList();

        assertThat(pages)
                .allSatisfy(
                        page -> assertThat(page).hasSizeLessThanOrEqualTo(90).doesNotContainPattern("\\p{Cs}"));
        assertThat(String.join("", pages).replace("\n", "")).isEqualTo(String.join("", all));
    }

    @Property(seed = "1")
    void aSearchMarksEveryLineThatHasTheText(@ForAll("lines") List<String> all) {
        var search = Search.of(all, "A");

        assertThat(search.matches())
                .isEqualTo(String.join("", all).replace("b", "").length());
        assertThat(search.lines().stream().filter(line -> line.startsWith("> ")).map(line -> line.substring(2)))
                .containsExactlyElementsOf(
                        all.stream().filter(line -> line.contains("a")).toList());
    }

    @Test
    void oneHugeLineIsCutRatherThanDropped() {
        var excerpt = Excerpt.of(List.of("x".repeat(5000)), 1000);

        assertThat(excerpt.lines()).containsExactly("x".repeat(998) + "…");
        assertThat(excerpt.omitted()).isOne();
    }
}
