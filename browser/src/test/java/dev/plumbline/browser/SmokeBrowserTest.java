package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmokeBrowserTest {
    @TempDir
    static Path home;

    private static Site site;
    private static SmokeBrowser browser;

    @BeforeAll
    static void open() {
        site = new Site();
        var caller = Caller.silent(home, System.getenv())
                .with(Map.of("PLUMB_HOME", home.toString(), "SHOP_TOKEN", "made-up-token"));
        browser = SmokeBrowser.open(caller, Config.Browser.DEFAULTS, SavedLogin.NONE, deadline());
    }

    @AfterAll
    static void close() {
        browser.close();
        site.close();
    }

    @Test
    void aHealthyPageHasNoProblemsAndAScreenshot() {
        Visit visit = visit(site.page("<h1>Shop</h1><script>console.warn('old');alert('hi');fetch('/slow')</script>"));

        assertThat(visit.problems()).isEmpty();
        assertThat(visit.screenshotPng()).startsWith(0x89, 'P', 'N', 'G');
    }

    @Test
    void eachKindOfProblemIsOneMaskedLine() {
        site.serve("/api", 500, "text/plain", "down");

        Visit visit = visit(site.page("""
                <img src=/missing.png><script>console.error('bad %s\\nline', 'made-up-token');
                onload = () => fetch('/slow').then(() => setTimeout(() => fetch('/api'), 50));
                null.x</script>"""));

        assertThat(visit.problems())
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).startsWith("error: bad [redacted] line (http"),
                        line -> assertThat(line).startsWith("exception: Uncaught TypeError: Cannot read"),
                        line -> assertThat(line).isEqualTo("request-failed: HTTP 404 GET " + site.url("/missing.png")),
                        line -> assertThat(line).isEqualTo("request-failed: HTTP 500 GET " + site.url("/api")));
    }

    @Test
    void errorsInCrossSiteFramesAndWorkersCount() {
        site.serve("/worker.js", 200, "text/javascript", "console.error('in worker')");
        String inner = site.crossSitePage("<script>Promise.reject(Error('in frame'))</script>");

        Visit visit = visit(site.page("<iframe src=" + inner + "></iframe><script>new Worker('/worker.js')</script>"));

        assertThat(visit.problems())
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).contains("in frame"),
                        line -> assertThat(line).contains("in worker"));
    }

    @Test
    void anErrorStatusWithoutABodyIsAProblem() {
        String url = site.serve("/empty", 503, "text/html", "");

        assertThat(visit(url).problems()).containsExactly("request-failed: HTTP 503 GET " + url);
    }

    @Test
    void aServerThatHasGoneIsAProblem() {
        String url;
        try (var gone = new Site()) {
            url = gone.url("/");
        }

        assertThat(visit(url).problems()).containsExactly("request-failed: net::ERR_CONNECTION_REFUSED GET " + url);
    }

    @Test
    void onePagesErrorsAreNotBlamedOnTheNext() {
        assertThat(visit(site.page("<script>setInterval(() => console.error('again'), 5)</script>"))
                        .problems())
                .hasSize(1);

        assertThat(visit(site.page("fine")).problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /orders   | 401 | Who are you?                                           | /orders answers 401
            /admin    | 403 | ``                                                     | /admin answers 403
            /account  | 200 | <script>location = '/users/sign_in?to=x'</script>      | leads to /users/sign_in
            /spa      | 200 | <script>location.hash = '/login'</script>              | leads to /spa#/login
            /away     | 200 | <script>location = 'ELSEWHERE'</script>                | another site
            /inline   | 200 | <input name=user><input type=password>                 | password form
            /data     | 200 | <script>fetch('/api/me')</script>                      | /api/me answers 401
            /login    | 200 | <input type=password><script>fetch('/api/me')</script> |
            /settings | 200 | <input type=password><input type=password>             |
            /dialog   | 200 | <input type=password hidden>                           |
            /news     | 200 | <input type=password><script>document.write('news '.repeat(300))</script> |
            /authors  | 200 | <script>history.replaceState(0, '', '/authors/blogin?to=/login')</script> |
            """)
    void aDemandToSignInIsToldFromAPageThatMerelyHasAPasswordField(String path, int status, String html, String wall) {
        site.serve("/api/me", 401, "text/plain", "no");
        site.serve("/users/sign_in", 200, "text/html", "Hello");

        Visit visit =
                visit(site.serve(path, status, "text/html", html.replace("ELSEWHERE", site.crossSitePage("Hello"))));

        if (wall == null) {
            assertThat(visit.signInWall()).isEmpty();
            assertThat(visit.problems()).isEmpty();
        } else {
            assertThat(visit.signInWall()).get().asString().contains(wall);
        }
    }

    @Test
    void aBasicAuthenticationPromptIsAWall() {
        site.handle("/basic", exchange -> {
            exchange.getResponseHeaders().add("WWW-Authenticate", "Basic realm=shop");
            exchange.sendResponseHeaders(401, -1);
            exchange.close();
        });

        assertThat(visit(site.url("/basic")).signInWall()).isPresent();
    }

    private static Visit visit(String url) {
        return browser.visit(url, deadline());
    }

    private static Deadline deadline() {
        return Deadline.after(Duration.ofSeconds(30));
    }
}
