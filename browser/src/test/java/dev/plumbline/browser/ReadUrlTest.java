package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadUrlTest extends TrafficFixture {
    private static int served;

    @Test
    void anArticleIsReadWithoutABrowserAndKeepsItsShape() {
        String url = site.serve("/article", 200, "text/html", """
                <title>Tea</title><nav><a href=/>Home</a></nav>
                <h1>Green <em>tea</em></h1><p>See <a href=/brew>how to brew</a>,<br>then pour.<p hidden>Draft
                <ol start=3><li><p>Boil<ul><li>gently</ul><li>Wait</ol>
                <table><tr><th>Kind<th>Minutes<tr><td><p>Sencha<td>2</table>
                <pre>if (hot)
                  wait();</pre><footer>Legal</footer>""");

        assertThat(plumb.ok("read", site.url("/go?/article"), "--executable", "/no/browser"))
                .isEqualTo("""
                url: %s
                title: Tea
                via: http

                # Green tea

                See how to brew <%s>,
                then pour.

                3. Boil
                  - gently
                4. Wait

                Kind | Minutes
                Sencha | 2

                ```
                if (hot)
                  wait();
                ```""".formatted(url, site.url("/brew")));
    }

    @Test
    void aShellThatScriptsFillIsRenderedInABrowserThatThenEnds() {
        site.serve("/price", 200, "text/plain", "42 euros");
        String url = site.page(
                "<p id=app>Loading</p><script>fetch('/price').then(r => r.text()).then(t => app.innerText = t)</script>");

        assertThat(plumb.ok("read", url)).endsWith("via: browser\n\n42 euros");
        assertThat(plumb.commands.isIdle()).isTrue();
        assertThat(plumb.ok("read", url, "--render", "never")).endsWith("via: http\n\nLoading");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text/html; charset=windows-1251 | windows-1251   | <p>Привет                   | Привет
            text/html                       | x-windows-949  | <meta charset=euc-kr>똠방   | 똠방
            text/html; charset=iso-8859-1   | windows-1252   | <p>“5 €”                    | “5 €”
            text/plain                      | UTF-16         | 你好 <b>                    | 你好 <b>
            text/csv; charset=nonsense      | UTF-8          | é,1                         | é,1
            application/ld+json             | UTF-8          | {"a":  "<ü>"}               | {"a":  "<ü>"}
            application/rss+xml | KOI8-R | <?xml version="1.0" encoding="koi8-r"?><a>Да</a> | <a>Да</a>
            application/octet-stream        | UTF-8          | # Notes                     | # Notes
            """)
    void textArrivesInItsCharset(String type, String charset, String body, String expected) {
        assertThat(plumb.ok("read", compressed(type, body.getBytes(Charset.forName(charset)))))
                .endsWith(expected);
    }

    @Test
    void aLongTextComesInPages() {
        String url = site.serve("/long", 200, "text/plain", "line\n".repeat(5000) + "end");

        assertThat(plumb.ok("read", url))
                .hasSizeLessThan(20_200)
                .contains("page 1 of 2")
                .doesNotContain("end\n");
        assertThat(plumb.ok("read", url, "--page", "2")).contains("end\n");
    }

    @Test
    void deepNestingIsRead() {
        assertThat(plumb.ok("read", site.serve("/deep", 200, "text/html", "<div><ul><li>".repeat(5000) + "core")))
                .endsWith("core");
    }

    @Test
    void whatCannotBeReadIsNamed() {
        site.handle("/loop", exchange -> {
            exchange.getResponseHeaders().add("Location", "/loop");
            reply(exchange, 302, "moved");
        });
        String closed;
        try (var gone = new Site()) {
            closed = gone.url("/");
        }

        assertThat(plumb.fails("read", site.url("/missing"))).contains("nothing", "BROWSER_READ_FAILED", "HTTP 404");
        assertThat(plumb.fails("read", site.url("/loop"))).contains("BROWSER_READ_FAILED", "redirects");
        assertThat(plumb.fails("read", closed)).contains("BROWSER_READ_FAILED");
        assertThat(plumb.fails("read", site.url("/hang"), "--timeout", "100")).contains("TIMEOUT", "did not arrive");
        assertThat(plumb.fails("read", compressed("image/png", new byte[9])))
                .contains("BROWSER_READ_NOT_TEXT", "image/png");
        assertThat(plumb.fails("read", compressed("text/plain", new byte[11 << 20])))
                .contains("larger than 10 MB");
        assertThat(plumb.fails("read", home.toUri().toString())).contains("BROWSER_URL_INVALID");
        assertThat(plumb.fails("read", site.url("/go?" + home.toUri()))).contains("BROWSER_READ_FAILED");
    }

    private static String compressed(String type, byte[] body) {
        String path = "/compressed/" + ++served + "/";
        site.handle(path, exchange -> {
            exchange.getResponseHeaders().add("Content-Type", type);
            exchange.getResponseHeaders().add("Content-Encoding", "gzip");
            exchange.sendResponseHeaders(200, 0);
            try (var out = new GZIPOutputStream(exchange.getResponseBody())) {
                out.write(body);
            }
        });
        return site.url(path);
    }
}
