package dev.plumbline.core.data;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrontMatterTest {
    @Property(seed = "1")
    void theBodyIsUntouchedAndTheYamlKeepsItsLineNumbers(
            @ForAll("blankLines") String blank, @ForAll("bodies") String body, @ForAll boolean windows) {
        String head = blank + "--- \nrule: |\n  ---\n---\n";

        FrontMatter split = FrontMatter.of((windows ? head.replace("\n", "\r\n") : head) + body);

        assertThat(split.body()).isEqualTo(body);
        assertThat(split.yaml().lines().skip(blank.lines().count() + 1)).containsExactly("rule: |", "  ---");
    }

    @Provide
    Arbitrary<String> blankLines() {
        return Arbitraries.of("", "\n", " \n\n");
    }

    @Provide
    Arbitrary<String> bodies() {
        return Arbitraries.of("---", "\n", "\r\n", "a: b", "# Title", "...")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# Title\n---\na: b\n---\n", "---\nnever: closed\n", "----\na: b\n----\n"})
    void aTextWithoutBothFencesAtItsTopIsAllBody(String text) {
        assertThat(FrontMatter.of(text)).isEqualTo(new FrontMatter("", text));
    }

    @Test
    void frontMatterMayBeEmptyOrLongOrEndTheFile() {
        assertThat(FrontMatter.of("---\n---\nText\n---\n").body()).isEqualTo("Text\n---\n");
        assertThat(FrontMatter.of("---\n" + "a: b\n".repeat(200_000) + "...").body())
                .isEmpty();
    }
}
