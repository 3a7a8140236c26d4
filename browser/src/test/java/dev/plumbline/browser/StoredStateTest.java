package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StoredStateTest extends TrafficFixture {
    @BeforeEach
    void startEmpty() {
        open("");
        plumb.ok("cookies", "clear");
        plumb.ok("storage", "clear");
    }

    @Test
    void cookiesAreSentAndShowTheirValuesOnlyByName() {
        plumb.ok("cookies", "set", "sid", "made-up", "--http-only");
        plumb.ok("cookies", "set", "theme", "dark", "--domain", "shop.test", "--max-age", "60");

        assertThat(fetch("/echo?Cookie")).isEqualTo("200 sid=made-up");
        assertThat(plumb.ok("cookies"))
                .contains("sid=[redacted] 127.0.0.1/ HttpOnly SameSite=Lax", "theme=[redacted] .shop.test/");
        assertThat(plumb.ok("cookies", "list", "--json")).doesNotContain("made-up");
        assertThat(plumb.ok("cookies", "get", "sid")).isEqualTo("made-up");
        assertThat(plumb.fails("cookies", "set", "a", "b;c")).contains("BROWSER_COOKIE_REFUSED");
        assertThat(plumb.ok("cookies", "clear", "--domain", "shop.test")).isEqualTo("cleared 1 cookie");
        assertThat(plumb.ok("cookies", "clear", "sid")).isEqualTo("cleared 1 cookie");
        assertThat(fetch("/echo?Cookie")).isEqualTo("200 none");
    }

    @Test
    void storageIsThePagesOwn() {
        plumb.ok("storage", "set", "user", "{\"name\":\"Ann\",\"token\":\"made-up\"}");
        plumb.ok("storage", "set", "step", "二", "--area", "session");

        assertThat(plumb.ok("eval", "JSON.parse(localStorage.user).name + sessionStorage.step"))
                .isEqualTo("Ann二");
        assertThat(plumb.ok("storage")).isEqualTo("user={\"name\":\"Ann\",\"token\":\"[redacted]\"}");
        assertThat(plumb.ok("storage", "get", "user")).contains("made-up");
        assertThat(plumb.fails("storage", "get", "step")).contains("BROWSER_STORAGE_KEY_MISSING");
        assertThat(plumb.fails("storage", "set", "big", "x".repeat(6 << 20))).contains("BROWSER_STORAGE_REFUSED");
        assertThat(plumb.ok("storage", "clear", "step", "--area", "session")).isEqualTo("cleared 1 key");
    }

    @Test
    void aSavedStateBringsBackOriginsThatNoTabShows() throws IOException {
        plumb.ok("goto", site.crossSitePage("<script>localStorage.cart = 'tea'; document.cookie = 'a=1'</script>"));
        open("<script>localStorage.theme = 'dark'</script>");

        assertThat(plumb.ok("state", "save", "auth.json")).endsWith("1 cookie and the localStorage of 2 origins");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("auth.json"))))
                .isEqualTo("rw-------");
        assertThat(plumb.ok("requests", "--all")).hasLineCount(1);
        plumb.ok("cookies", "clear");
        plumb.ok("storage", "clear");
        assertThat(plumb.ok("storage", "clear", "--origin", elsewhere("/"))).isEqualTo("cleared 1 key");

        plumb.ok("state", "load", "auth.json");

        plumb.ok("goto", site.crossSitePage(""));
        assertThat(plumb.ok("eval", "localStorage.cart + ' ' + document.cookie"))
                .isEqualTo("tea a=1");
    }

    @Test
    void aStateLoadsAsEditorsAndOtherToolsSaveIt() throws IOException {
        Files.writeString(home.resolve("other.json"), ("\uFEFF" + """
                [{"name": "a", "value": "1", "domain": "127.0.0.1", "sameSite": "no_restriction"},
                 {"name": "old", "value": "2", "url": "http://127.0.0.1/", "expirationDate": 5}]
                """).replace("\n", "\r\n"));

        assertThat(plumb.ok("state", "load", "other.json")).endsWith("not loaded: 1 expired cookie");
        assertThat(fetch("/echo?Cookie")).isEqualTo("200 a=1");
    }

    @Test
    void aBrokenStateNamesThePlaceAndChangesNothing() throws IOException {
        Files.writeString(home.resolve("cut.json"), "{\"cookies\":\n[made-up");
        Files.writeString(home.resolve("half.json"), """
                {"cookies": [{"name": "a", "value": "1", "domain": "127.0.0.1"}, {"name": "b", "value": "2"}]}""");

        assertThat(plumb.fails("state", "load", "cut.json"))
                .contains("at line 2")
                .doesNotContain("made");
        assertThat(plumb.fails("state", "load", "half.json")).contains("cookies[1] needs \"domain\"");
        assertThat(plumb.ok("cookies")).isEqualTo("(none)");
    }
}
