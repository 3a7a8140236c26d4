package dev.plumbline.browser.condition;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UrlPatternTest {
    @ParameterizedTest
    @CsvSource({
        "/orders/12, false, true",
        "/orders/1, false, false",
        "/, false, false",
        "q=é, false, true",
        "/orders/*, false, true",
        "**/12, false, false",
        "/orders/12, true, false",
        "/orders/12?q=é&r=5%, true, true"
    })
    void anAddressIsMatchedByPartOrAsAWhole(String pattern, boolean whole, boolean matches) {
        assertThat(new UrlPattern(pattern, whole).matches("http://shop.test/orders/12?q=%C3%A9&r=5%"))
                .isEqualTo(matches);
    }

    @Property(seed = "1")
    void aStarStandsForAnyText(@ForAll String before, @ForAll String middle, @ForAll String after) {
        assertThat(new UrlPattern(before + "*" + after, false).matches(before + middle + after))
                .isTrue();
    }
}
