package dev.plumbline.browser.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jsoup.Jsoup;

class ProseTest {
    @Property(seed = "1")
    void everyWordIsKeptInItsOrderHoweverTheTagsNest(@ForAll("markup") List<String> parts) {
        var body = Jsoup.parse(String.join("", parts)).body();

        assertThat(letters(Prose.of(body))).isEqualTo(letters(body.wholeText()));
    }

    @Provide
    Arbitrary<List<String>> markup() {
        var tags = Arbitraries.of("p", "ul", "ol", "li", "table", "tr", "td", "pre", "h2", "a", "b", "br", "div");
        var words = Arbitraries.strings().withChars("abя가 \n").ofMaxLength(5);
        return Arbitraries.oneOf(tags.map(tag -> "<" + tag + ">"), tags.map(tag -> "</" + tag + ">"), words)
                .list()
                .ofMaxSize(60);
    }

    private static String letters(String text) {
        return text.replaceAll("\\P{L}", "");
    }
}
