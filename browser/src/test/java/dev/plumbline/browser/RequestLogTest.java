package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RequestLogTest extends TrafficFixture {
    private static final String LOGIN = """
            <script>fetch('/login?access_token=made-up-url-token&page=2', {method: 'POST',
              headers: {Authorization: 'Bearer made-up-bearer-1', 'Content-Type': 'application/json'},
              body: JSON.stringify({user: 'ann', password: 'made-up-word'})})</script>""";

    @BeforeAll
    static void addLogin() {
        site.handle("/login", exchange -> {
            exchange.getResponseHeaders().add("Set-Cookie", "sid=made-up-cookie-1; HttpOnly");
            reply(exchange, 200, "{\"accessToken\":\"made-up-token\",\"id\":\"made-up-cookie-1\",\"name\":\"Ann\"}");
        });
    }

    @Test
    void onlyFailuresSinceTheLastGotoAreListedUnlessAllAreAskedFor() {
        open("<img src=/earlier.png>");
        open("<img src=/lost.png><script>fetch('/echo?a')</script>");

        assertThat(plumb.ok("requests")).matches("\\d+ 404 GET \\S+/lost.png \\(image, \\d+ ms\\)");
        assertThat(plumb.ok("requests", "--all")).hasLineCount(3);
        assertThat(plumb.ok("requests", "--all", "get ECHO")).hasLineCount(1).contains("/echo?a (fetch");
        assertThat(plumb.ok("requests", "echo")).isEqualTo("no failures in 1 request: --all lists them");
    }

    @Test
    void aRequestShowsBothBodiesMaskedEvenAfterItsPageIsGone() {
        open(LOGIN);
        String id = plumb.ok("requests", "--all", "POST").split(" ")[0];
        plumb.ok("goto", site.crossSitePage("next"));

        assertThat(plumb.ok("request", id))
                .contains("access_token=[redacted]&page=2", "Authorization: [redacted]", "sid=[redacted]; HttpOnly")
                .contains("{\"user\":\"ann\",\"password\":\"[redacted]\"}", "\"name\":\"Ann\"")
                .doesNotContain("made-up");
        assertThat(plumb.ok("request", id, "--json")).doesNotContain("made-up");
        assertThat(plumb.ok("request", id, "--show-secrets")).contains("sid=made-up-cookie-1", "made-up-word");
        assertThat(plumb.fails("request", "999999")).contains("BROWSER_REQUEST_UNKNOWN");
    }

    @Test
    void aHarHasEachHopOfARedirectAndNoSecret() throws IOException {
        String page = site.page(LOGIN);
        plumb.ok("goto", site.url("/go?" + page));

        Path file = Path.of(plumb.ok("har", "out/trace.har").lines().toList().getLast());

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(Files.readString(file)).doesNotContain("made-up");
        List<JsonNode> latest = Json.parse(Files.readString(file))
                .at("/log/entries")
                .valueStream()
                .toList()
                .reversed();
        assertThat(latest.get(2).at("/response/status").asInt()).isEqualTo(302);
        assertThat(latest.get(2).at("/response/redirectURL").asString()).isEqualTo(page);
        assertThat(latest.get(2).at("/response/cookies/0/name").asString()).isEqualTo("hop");
        assertThat(latest.get(1).at("/request/cookies").findValuesAsString("name"))
                .contains("hop");
        assertThat(latest.get(0).at("/response/content/text").asString()).contains("Ann");
        assertThat(URI.create(latest.get(0).at("/request/url").asString()).getQuery())
                .isEqualTo("access_token=[redacted]&page=2");
        assertThat(plumb.fails("har", "notes.md")).contains("does not end in .har");
    }

    @Test
    void aResponseThatThePageNeverReadsHasItsBodyAndHoldsNothingUp() {
        site.handle("/unread", exchange -> {
            exchange.getResponseHeaders().add("Cache-Control", "no-store");
            reply(exchange, 200, "kept for us");
        });

        assertThat(plumb.ok("goto", site.page("<script>fetch('/unread').then(r => window.kept = r)</script>")))
                .doesNotContain("still loading");
        assertThat(plumb.ok("request", plumb.ok("requests", "--all", "unread").split(" ")[0]))
                .endsWith("kept for us");
    }

    @Test
    void aBusyPageLosesItsOldestRequestsButNotItsFailures() {
        open("<img src=/lost.png>");

        plumb.ok(
                "eval",
                "for (let i = 0; i < 45; i++) await fetch('/echo?a', {method: 'POST', body: 'x'.repeat(60000)})");

        assertThat(plumb.ok("requests"))
                .containsPattern("… \\d+ older requests no longer kept")
                .contains("/lost.png");
    }
}
