package dev.plumbline.browser.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Provide
    Arbitrary<List<String>> words() {
        return Arbitraries.strings()
                .withChars("ab é世\t\n\r'\"\\$#{}\u00A0")
                .ofMaxLength(8)
                .map(text -> text.replace("{}", "${PLUMB_SECRET_1}"))
                .list()
                .ofMaxSize(5);
    }

    @Property(seed = "1", tries = 1000)
    void anyWordsComeBackFromOneLine(@ForAll("words") List<String> words) {
        String line = Words.join(words);

        assertThat(line).doesNotContain("\n", "\r");
        assertThat(Words.split(line, _ -> "expanded")).isEqualTo(words);
    }

    @Test
    void aSecretIsOneWordWhateverItHolds() {
        String line = Words.join(List.of("fill", "#password", Words.secret(1)));

        assertThat(line).isEqualTo("fill #password ${PLUMB_SECRET_1}");
        assertThat(Words.split(line, _ -> "a 'b' c")).containsExactly("fill", "#password", "a 'b' c");
    }

    @Test
    void onlySecretsAreExpandedAndABareBackslashStays() {
        assertThat(Words.split("eval \"`${HOME}`\" C:\\new", _ -> "expanded"))
                .containsExactly("eval", "`${HOME}`", "C:\\new");
    }
}
