package dev.plumbline.browser.network;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchingTest {
    @ParameterizedTest
    @CsvSource({
        "/api/users, http://a.test:3000/api/users?page=2, true",
        "/api/users, http://a.test/api/users/1, false",
        "/api/*, http://a.test/v2/api/users, false",
        "api/*, http://a.test/v2/api/users, true",
        "'*.{png,svg}', https://a.test/img/logo.svg, true",
        "a.test/**, https://a.test/a/b, true",
        "https://a.test, https://a.test/, true",
        "**/search?q=tea, https://a.test/search?q=milk, false"
    })
    void aGlobMatchesTheUrlsThatItNames(String glob, String url, boolean matches) {
        assertThat(Mock.of(glob, null, null).matches("GET", url)).isEqualTo(matches);
    }

    @ParameterizedTest
    @CsvSource({
        "HTTPS://Shop.Test:443/cart, https://shop.test",
        "http://shop.test@other.test:81/, http://other.test:81",
        "http://[::1]:3000?a, http://[::1]:3000",
        "http://bücher.test, http://xn--bcher-kva.test"
    })
    void anOriginIsSpelledAsChromeSpellsIt(String url, String origin) {
        assertThat(Origins.of(url)).contains(origin);
    }

    @Property(seed = "1")
    void noPathChangesTheOrigin(@ForAll String path) {
        assertThat(Origins.of("http://shop.test/" + path + "@other.test/")).contains("http://shop.test");
    }
}
