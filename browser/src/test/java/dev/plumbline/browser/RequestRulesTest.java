package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RequestRulesTest extends TrafficFixture {
    private static final String WORKER = """
            <script>const worker = new Worker(URL.createObjectURL(new Blob([`onmessage = e =>
                fetch(e.data).then(r => r.text()).then(postMessage, () => postMessage('failed'))`])));
            window.ask = url => new Promise(done => { worker.onmessage = e => done(e.data); worker.postMessage(url) })
            </script>""";

    @AfterEach
    void clearRules() {
        Stream.of("mock", "auth", "headers").forEach(rules -> plumb.ok(rules, "clear"));
        plumb.ok("offline", "off");
    }

    @Test
    void theLatestMatchingMockAnswersUntilItIsCleared() {
        open("");
        plumb.ok("mock", "add", "/api/**", "--body", "[]");
        plumb.ok("mock", "add", "/api/users", "--status", "499", "--body", "nö");
        plumb.ok("mock", "add", "/api/users", "--method", "post", "--abort");

        assertThat(fetch("/api/users?page=2")).isEqualTo("499 nö");
        assertThat(fetch("/api/users/1")).isEqualTo("200 []");
        assertThat(plumb.ok("eval", "fetch('/api/users', {method: 'POST'}).catch(() => 'failed')"))
                .isEqualTo("failed");
        assertThat(plumb.ok("requests")).contains("mocked)", "net::ERR_FAILED POST");
        assertThat(plumb.ok("mock", "list")).contains("/api/users -> 499 (1 hit)", "POST /api/users -> abort (1 hit)");
        assertThat(plumb.ok("mock", "clear")).isEqualTo("cleared 3 mocks");
        assertThat(fetch("/api/users")).isEqualTo("404 nothing");
    }

    @Test
    void aMockOfAnotherOriginPassesItsPreflight() throws IOException {
        Files.writeString(home.resolve("user.json"), "{\"name\": \"Ann\"}");
        open("");
        plumb.ok("mock", "add", elsewhere("/user"), "--method", "PUT", "--file", "user.json", "--header", "X-Page: 2");

        assertThat(plumb.ok("eval", """
                        const r = await fetch('%s', {method: 'PUT', headers: {'X-Own': 1}, credentials: 'include'});
                        return [r.headers.get('content-type'), r.headers.get('x-page'), (await r.json()).name].join()
                        """.formatted(elsewhere("/user")))).isEqualTo("application/json,2,Ann");
    }

    @Test
    void rulesReachRunningWorkersAndCrossSiteFramesAndLaterTabs() {
        String frame = site.crossSitePage("<script>fetch('/api').then(r => r.text()).then(hit)</script>");
        open(WORKER);
        plumb.ok("mock", "add", "/api", "--body", "made up");

        assertThat(plumb.ok("eval", "ask(origin + '/api')")).isEqualTo("made up");
        assertThat(plumb.ok("eval", """
                        new Promise(done => { onmessage = e => done(e.data); open('%s') })
                        """.formatted(site.page("""
                        <script>fetch('/api').then(r => r.text()).then(t => { opener.postMessage(t); close() })</script>""")))).startsWith("made up");
        open("<iframe src=" + frame + "></iframe>");
        assertThat(hits()).containsExactly("made up");
    }

    @Test
    void rulesReachServiceAndSharedWorkers() {
        String answer = "fetch('/api').then(r => r.text()).then(t => %s.postMessage(t))";
        site.serve("/own/service.js", 200, "text/javascript", "onmessage = e => " + answer.formatted("e.source"));
        site.serve("/own/shared.js", 200, "text/javascript", "onconnect = e => " + answer.formatted("e.ports[0]"));
        plumb.ok("mock", "add", "/api", "--body", "made up");
        plumb.ok("goto", site.serve("/own/page", 200, "text/html", "workers"));

        assertThat(plumb.ok("eval", """
                        const from = port => new Promise(done => port.onmessage = e => done(e.data));
                        await navigator.serviceWorker.register('service.js');
                        (await navigator.serviceWorker.ready).active.postMessage(1);
                        return await from(navigator.serviceWorker) + ', ' + await from(new SharedWorker('shared.js').port)
                        """)).isEqualTo("made up, made up");
    }

    @Test
    void headersAndLoginsGoToTheirOwnOriginAlone() {
        plumb.ok("headers", "set", "X-Team", "blue", "--origin", site.url("/"));
        plumb.ok("auth", "set", "ann", "made-up-word", "--origin", site.url("/"));
        open("<iframe src=" + elsewhere("/echo?X-Team") + "></iframe>");

        assertThat(outline()).contains("none");
        assertThat(fetch("/echo?X-Team")).isEqualTo("200 blue");
        assertThat(fetch("/go?/echo?X-Team")).isEqualTo("200 blue");
        assertThat(fetch("/basic")).isEqualTo("200 welcome");
        for (String name : List.of("X-Team", "Authorization")) {
            assertThat(fetch("/go?" + elsewhere("/echo?" + name))).isEqualTo("200 none");
            plumb.ok("goto", site.url("/go?" + elsewhere("/echo?" + name)));
            assertThat(outline()).isEqualTo("none");
            open("");
        }
        plumb.ok("mock", "add", "/unused");
        assertThat(fetch("/go?" + elsewhere("/echo?X-Team"))).isEqualTo("200 none");
        assertThat(plumb.ok("headers", "list")).isEqualTo(site.url("") + " X-Team");
    }

    @Test
    void aLoginCanBeChangedAndAnswersADigestChallenge() {
        open("");
        plumb.ok("auth", "set", "ann", "made-up-word");
        assertThat(fetch("/basic")).isEqualTo("200 welcome");

        plumb.ok("auth", "set", "bob", "wrong");
        assertThat(fetch("/basic")).isEqualTo("401 who?");

        plumb.ok("auth", "set", "bob", "wrong", "--digest");
        assertThat(fetch("/digest/a")).isEqualTo("401 who?");

        plumb.ok("auth", "set", "ann", "made-up-word", "--digest");
        assertThat(fetch("/digest/a")).isEqualTo("200 welcome");
    }

    @Test
    void offlineCutsOffThePageAndItsWorkers() {
        open(WORKER);

        plumb.ok("offline", "on");
        assertThat(plumb.ok("eval", "navigator.onLine + ' ' + await ask(origin + '/echo?a')"))
                .isEqualTo("false failed");
        assertThat(plumb.fails("goto", site.page(""))).contains("ERR_INTERNET_DISCONNECTED");

        plumb.ok("offline", "off");
        open("back");
        assertThat(outline()).isEqualTo("back");
    }

    @Test
    void badRulesAreRefused() {
        assertThat(plumb.fails("headers", "set", "X-A", "one\r\nX-B: two")).contains("BROWSER_HEADER_INVALID");
        assertThat(plumb.fails("headers", "set", "Host", "a")).contains("BROWSER_HEADER_INVALID");
        assertThat(plumb.fails("mock", "add", "/a", "--abort", "--status", "500"))
                .contains("BROWSER_MOCK_INVALID");
        assertThat(plumb.fails("mock", "add", "/a", "--status", "42")).contains("BROWSER_MOCK_INVALID");
        assertThat(plumb.fails("mock", "add", "/a", "--file", "missing.json")).contains("FILE_MISSING");
        plumb.ok("goto", "about:blank");
        assertThat(plumb.fails("auth", "set", "ann", "word")).contains("BROWSER_NO_ORIGIN");
    }
}
