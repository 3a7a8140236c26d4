package dev.plumbline.browser.verbs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.browser.launch.Settings;
import dev.plumbline.core.Caller;
import dev.plumbline.core.config.Config;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressesTest {
    @ParameterizedTest
    @CsvSource({
        "/cart, http://localhost:3000/cart",
        "cart/7?x=a.b, http://localhost:3000/shop/cart/7?x=a.b",
        "index.html, http://localhost:3000/shop/index.html",
        "../up, http://localhost:3000/shop/../up",
        "?page=2, http://localhost:3000/shop?page=2",
        "//example.com, http://localhost:3000//example.com",
        "localhost, http://localhost",
        "localhost:4000/a, http://localhost:4000/a",
        "example.com/a, https://example.com/a",
        "about:blank, about:blank"
    })
    void onlyRelativeAddressesStartFromTheBase(String typed, String whole) {
        var caller = Caller.silent(Path.of("/"), Map.of("PLUMB_BROWSER_BASE_URL", "localhost:3000/shop"));

        assertThat(Addresses.complete(typed, Settings.of(caller, caller.directory(), Config.Browser.DEFAULTS)))
                .isEqualTo(whole);
    }
}
