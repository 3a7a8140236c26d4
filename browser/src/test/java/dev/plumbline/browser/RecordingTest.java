package dev.plumbline.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.core.Caller;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RecordingTest extends DeskFixture {
    private static final String ORDER =
            "fetch('/api/orders', {method: 'POST', body: JSON.stringify({item: 'tea', password: 'made-up-word'}),"
                    + " headers: {authorization: 'Bearer made-up-token-99', 'content-type': 'application/json'}}).then(r => r.text())";

    @Test
    void theMarkedWriteIsShownMaskedAndReplayedOnceForEachApproval() {
        plumb.ok("attach");
        String url = site.page("<h1>Shop</h1>");
        prepare(url, "--expect", "POST /api/orders");
        Channel tab = desk.tab(url);
        assertThat(plumb.ok("record", "read", "--wait", "30")).startsWith("not started");
        assertThat(plumb.fails("record", "prepare", url, "--doing", "More")).contains("RECORDING_BUSY");
        assertThat(plumb.fails("eval", ORDER)).contains("RECORDING_BUSY");

        Desk.evaluate(tab, "fetch('/me?before')");
        press(tab, "Start");
        Desk.evaluate(tab, "fetch('/api/analytics', {method: 'POST', body: 'seen'}).then(() => fetch('/logo.png'))");
        Desk.evaluate(tab, ORDER);
        assertThat(plumb.ok("record", "read")).startsWith("still recording");
        press(tab, "Finish");
        Desk.evaluate(tab, "fetch('/me?after')");

        assertThat(plumb.ok("record", "read", "--wait", "10000"))
                .isEqualTo("""
                finished: 2 requests
                * 2 201 POST %s (fetch)
                  1 201 POST %s (fetch)
                (1 static file left out)""".formatted(site.url("/api/orders"), site.url("/api/analytics")));
        assertThat(plumb.ok("record", "stop") + plumb.ok("record", "detail", "2", "--json"))
                .contains("\"item\":\"tea\"", "stored as number 2", "sid=[redacted]", "plumb browser record replay 2")
                .doesNotContain("made-up");
        Desk.await(() -> !desk.tabs().contains(url));

        String original = writes.getLast();
        approve("record", "replay", "2");
        assertThat(plumb.fails("record", "replay", "2", "--body", "{\"item\":\"gold\"}"))
                .contains("gold", "browser approve");
        assertThat(writes).hasSize(2);
        assertThat(plumb.ok("record", "replay", "2")).isEqualTo("sent: HTTP 201\nstored as number 3");
        assertThat(plumb.fails("record", "replay", "2")).contains("browser approve");
        assertThat(writes).hasSize(3).last().isEqualTo(original);
        assertThat(original).contains(COOKIE, "made-up-word");
    }

    @Test
    void formsFramesWorkersPopupsSocketsAndPendingRequestsAreCapturedInAWindowOfOurOwn() throws IOException {
        String post = "fetch('/api/%s', {method: 'POST', body: '%<s'}).then(r => r.text())";
        String worker =
                site.serve("/worker.js", 200, "text/javascript", post.formatted("worker") + ".then(postMessage)");
        String popup = site.page("<script>" + post.formatted("popup") + ".then(opener.done)</script>");
        String frame = site.crossSitePage(
                "<script>" + post.formatted("frame") + ".then(() => parent.postMessage('', '*'))</script>");
        var released = new CompletableFuture<Boolean>();
        site.handle("/late", exchange -> TrafficFixture.reply(exchange, 200, "answered " + released.join()));
        prepare(
                site.page(
                        "<form method=post action=/api/form target=sink><input name=note value=hello></form><iframe name=sink></iframe>"));
        Channel tab = plumb.commands
                .sessions()
                .run("default", Settings.of(Caller.silent(home, Map.of())), Duration.ofSeconds(10), Browser::tab)
                .page()
                .channel();

        press(tab, "Start");
        for (String step : List.of(
                post.formatted("twice"),
                post.formatted("twice"),
                "new Promise(done => { document.querySelector('iframe').onload = done; document.forms[0].submit() })",
                "new Promise(done => { new Worker('" + worker + "').onmessage = done })",
                "new Promise(done => { onmessage = done; document.body.append(Object.assign(document.createElement('iframe'), {src: '"
                        + frame + "'})) })",
                "new Promise(done => { window.done = done; open('" + popup + "') })",
                "new Promise(done => { const socket = new WebSocket('" + greeter()
                        + "'); socket.onopen = () => socket.send('ping'); socket.onmessage = done })",
                "const data = new FormData(); data.append('file', new File([new Uint8Array([255, 0])], 'x.bin')); fetch('/api/file', {method: 'POST', body: data})",
                "void fetch('/late', {method: 'PUT', body: 'pending'}).then(r => r.text())")) {
            Desk.evaluate(tab, step);
        }
        tab.call("Page.bringToFront", Map.of(), Desk.soon());
        press(tab, "Finish");

        assertThat(plumb.ok("record", "read", "--wait", "10000"))
                .contains(
                        "* 1 201 POST " + site.url("/api/twice"),
                        "* 2 201 POST " + site.url("/api/twice"),
                        "unanswered PUT");
        assertThat(detail("/api/form")).contains("note=hello", "stored as number 3");
        assertThat(detail("/api/worker")).contains("\nworker", "stored as number 4");
        assertThat(detail("/api/frame")).contains("\nframe", "stored as number 5");
        assertThat(detail("/api/popup")).contains("\npopup", "stored as number 6");
        assertThat(detail("SEND")).contains("ping");
        assertThat(detail("RECEIVE")).contains("pong");
        assertThat(detail("/late")).contains("pending", "no response came");
        released.complete(true);
        Desk.await(() -> detail("/late").contains("answered true"));
        assertThat(plumb.ok("record", "stop")).startsWith("9 requests are marked");
        assertThat(plumb.fails("record", "replay", idOf("SEND"))).contains("RECORDING_NOT_REPLAYABLE");
        assertThat(plumb.fails("record", "replay", idOf("/api/file"))).contains("RECORDING_NOT_REPLAYABLE");
        assertThat(plumb.ok("pages").lines()).hasSize(1);
    }

    @Test
    void theBarOutlivesANavigationAStrictPolicyAndAModalDialogAndNoScriptPressesIt() {
        plumb.ok("attach");
        String first = site.page("<p>First");
        String second = site.page(
                "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; require-trusted-types-for 'script'\"><dialog>Sure?</dialog>");
        prepare(first);
        Channel tab = desk.tab(first);

        assertThat(Desk.evaluate(
                        tab, "typeof tellRecording + document.querySelector('plumbline-recording').shadowRoot"))
                .isEqualTo("undefinednull");
        press(tab, "Start");
        Desk.evaluate(tab, "location = '" + second + "'");
        Desk.evaluate(desk.tab(second), "document.querySelector('dialog').showModal()");
        press(tab, "Finish");

        assertThat(plumb.ok("record", "read", "--wait", "10000"))
                .startsWith("finished")
                .contains("GET " + second);
        assertThat(plumb.ok("record", "stop")).contains("no request is marked");
    }

    @Test
    void aRecordingExpiresClosesItsTabAndIsKeptForAnotherProcess() {
        plumb.ok("attach");
        String url = site.page("<p>Slow");
        prepare(url, "--minutes", "0.02");

        try (var other = new Terminal(home, variables)) {
            assertThat(other.ok("record", "read", "--wait", "10000")).startsWith("expired");
            assertThat(other.fails("record", "detail", "7")).contains("RECORDING_ROW_UNKNOWN");
        }
        Desk.await(() -> !desk.tabs().contains(url));
        assertThat(plumb.ok("goto", url)).startsWith("opened");
    }

    @Test
    void neitherARoleNorAReadOnlySessionRecords() {
        plumb.ok("attach", "--read-only");
        assertThat(plumb.fails("record", "prepare", site.url("/me"), "--doing", "Order"))
                .contains("BROWSER_READ_ONLY");

        try (var role = new Terminal(home, Map.of("PLUMB_ROLE", "verifier"))) {
            for (String line :
                    List.of("prepare " + site.url("/me") + " --doing Order", "read", "detail 1", "stop", "replay 1")) {
                assertThat(role.fails(("record " + line).split(" "))).contains("ROLE_FORBIDDEN");
            }
        }
    }

    private static void prepare(String url, String... more) {
        String[] words = Stream.concat(
                        Stream.of("record", "prepare", url, "--doing", "Order some tea"), Stream.of(more))
                .toArray(String[]::new);
        approve(words);
        assertThat(plumb.ok(words)).startsWith("ready");
    }

    /** With the mouse, as a person does. */
    private static void press(Channel tab, String name) {
        Desk.await(() -> button(tab, name).isPresent());
        JsonNode box = tab.call(
                        "DOM.getBoxModel",
                        Map.of("backendNodeId", button(tab, name).orElseThrow()),
                        Desk.soon())
                .at("/model/content");
        // A picture is proof that the page has been drawn, before which Chrome drops input.
        tab.call("Page.captureScreenshot", Map.of(), Desk.soon());
        for (String type : List.of("mousePressed", "mouseReleased")) {
            tab.call(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "x", box.get(0), "y", box.get(1), "button", "left", "clickCount", 1),
                    Desk.soon());
        }
        Desk.await(() -> button(tab, name).isEmpty());
    }

    private static Optional<JsonNode> button(Channel tab, String name) {
        return tab.call("Accessibility.getFullAXTree", Map.of(), Desk.soon())
                .path("nodes")
                .valueStream()
                .filter(node -> node.at("/role/value").asString("").equals("button")
                        && node.at("/name/value").asString("").equals(name))
                .map(node -> node.path("backendDOMNodeId"))
                .findFirst();
    }

    private static String idOf(String part) {
        return plumb.ok("record", "read")
                .lines()
                .filter(line -> line.contains(part))
                .findFirst()
                .orElseThrow()
                .substring(2)
                .split(" ")[0];
    }

    private static String detail(String part) {
        return plumb.ok("record", "detail", idOf(part));
    }

    /** A WebSocket server that answers one frame with "pong". */
    private static String greeter() throws IOException {
        var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Thread.startVirtualThread(() -> {
            try (server;
                    Socket socket = server.accept()) {
                var head = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
                String key = head.lines()
                        .takeWhile(line -> !line.isEmpty())
                        .filter(line -> line.startsWith("Sec-WebSocket-Key"))
                        .collect(joining())
                        .split(" ")[1];
                byte[] proof = MessageDigest.getInstance("SHA-1")
                        .digest((key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").getBytes(UTF_8));
                socket.getOutputStream()
                        .write(("HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
                                        + Base64.getEncoder().encodeToString(proof) + "\r\n\r\n")
                                .getBytes(UTF_8));
                if (head.read() >= 0) {
                    socket.getOutputStream().write(HexFormat.of().parseHex("8104706f6e67"));
                }
                head.transferTo(Writer.nullWriter());
            } catch (IOException | NoSuchAlgorithmException e) {
                // The test then misses its frames.
            }
        });
        return "ws://127.0.0.1:" + server.getLocalPort() + "/live";
    }
}
