package dev.plumbline.browser.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermsTest {
    @ParameterizedTest
    @CsvSource({
        "pay, PAY now!, true",
        "pay, Repay, false",
        "pay, Payments, false",
        "удал*, Удалённые, true",
        "^post$, Post (2), true",
        "^post$, Post code, false",
        "确定, 确 定, true",
        "주문취소, 주문 취소하기, true",
        "buy, Ｂｕｙ, true"
    })
    void aTermMatchesWholeWordsHoweverTheyAreWritten(String term, String text, boolean matches) {
        assertThat(new Terms(List.of(term)).occurIn(Wording.of(text))).isEqualTo(matches);
    }

    @Property(seed = "9", tries = 300)
    void aTermIsFoundAmidAnyText(@ForAll String before, @ForAll String after) {
        Wording text = Wording.of(before + " place  ORDER " + after);

        assertThat(new Terms(List.of("place order")).lastEndIn(text)).isPositive();
    }
}
