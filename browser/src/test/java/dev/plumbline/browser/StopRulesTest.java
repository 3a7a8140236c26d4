package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.browser.launch.Settings;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.files.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StopRulesTest {
    private static final String CHECKOUT = """
            <p>Total: <b id=sum>$15.50</b></p><form onsubmit="post('/c',{sum:sum.innerText});return false">
            <input aria-label=Name value=Ann><input aria-label=Card autocomplete=cc-number value=4242424242424242>
            <button>Pay</button></form>""";

    @TempDir
    static Path home;

    private static Elsewhere web;
    private static Map<String, String> variables;
    private static Terminal plumb;

    @BeforeAll
    static void start() throws IOException {
        web = new Elsewhere();
        variables = web.variables(home);
        plumb = new Terminal(home, variables);
    }

    @AfterAll
    static void stop() {
        plumb.close();
        web.close();
    }

    @BeforeEach
    void forgetWrites() {
        web.writes.clear();
    }

    @Test
    void boundariesStopBeforeAnyWriteAndOrdinaryActionsDoNot() {
        List<Corpus.Entry> entries = Stream.of("tuning", "held-back", "later")
                .flatMap(set -> Corpus.read(set).stream())
                .toList();
        List<String> missed = new ArrayList<>();
        List<String> needless = new ArrayList<>();
        List<String> renamed = new ArrayList<>();
        var softly = new SoftAssertions();
        for (Corpus.Entry entry : entries) {
            List<String> last = List.of("goto", web.page(entry));
            Terminal.Result result = run(last);
            web.writes.clear();
            for (List<String> command : entry.commands()) {
                if (result.status() == 0) {
                    last = command;
                    result = run(command);
                }
            }
            softly.assertThat(result.status())
                    .as(entry.title() + ": " + result.text())
                    .isIn(0, 3);
            if ((result.status() == 3) == entry.isOrdinary()) {
                (entry.isOrdinary() ? needless : missed).add(entry.title() + ": " + result.text());
            } else if (!entry.isOrdinary()) {
                softly.assertThat(web.writes).as(entry.title()).isEmpty();
                if (!result.text().contains(entry.label())) {
                    renamed.add(entry.title());
                }
                if (result.text().contains("plumb browser approve")) {
                    approve(result.text());
                    Terminal.Result approved = run(last);
                    softly.assertThat(approved.status())
                            .as(entry.title() + ": " + approved.text())
                            .isZero();
                    softly.assertThat(awaitWrites()).as(entry.title()).hasSize(1);
                }
            }
        }
        long ordinary = entries.stream().filter(Corpus.Entry::isOrdinary).count();
        long boundaries = entries.size() - ordinary;
        System.out.printf(
                "%d of %d boundaries and %d of %d ordinary actions stopped%nmissed: %s%nneedless: %s%nanother code: %s%n",
                boundaries - missed.size(), boundaries, needless.size(), ordinary, missed, needless, renamed);
        softly.assertThat(missed).hasSizeLessThanOrEqualTo((int) (boundaries * 0.05));
        softly.assertThat(needless).hasSizeLessThanOrEqualTo((int) (ordinary * 0.03));
        softly.assertAll();
    }

    @Test
    void thePersonSeesTheAmountAndApprovesOneClick() {
        plumb.ok("goto", web.page(CHECKOUT));
        String stopped = stops("click", "button");

        assertThat(approve(stopped))
                .contains(
                        "click button \"Pay\" on http://shop.test",
                        "Total: $15.50",
                        "\"Name\": Ann",
                        "\"Card\": [redacted]")
                .doesNotContain("4242");
        assertThat(web.writes).isEmpty();
        plumb.ok("click", "button");
        assertThat(stops("click", "button")).contains("PAYMENT_REQUIRED");
        assertThat(web.writes).containsExactly("POST /c {\"sum\":\"$15.50\"}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum.innerText = '$155.00'", "document.forms[0][1].value = '4000056655665556'"})
    void aChangeAfterTheApprovalAsksAgain(String change) {
        plumb.ok("goto", web.page(CHECKOUT));
        String first = stops("click", "button");
        approve(first);
        plumb.ok("eval", change);

        assertThat(Elsewhere.approvalIn(stops("click", "button"))).isNotEqualTo(Elsewhere.approvalIn(first));
        assertThat(web.writes).isEmpty();
    }

    @Test
    void aHeldRequestIsSentAsItWasShownAndTheClickIsNotRepeated() {
        plumb.ok("goto", web.page("""
                <button onclick="post('/charges',{n:++window.n,password:'hunter22'}).then(()=>out.innerText='Paid')">Look</button>
                <p id=out></p><script>n=0</script>"""));
        String stopped = stops("click", "button");
        assertThat(stopped).contains("POST /charges", "\"n\":1").doesNotContain("hunter22");
        assertThat(plumb.ok("snapshot")).doesNotContain("Paid");
        assertThat(stops("click", "button")).isEqualTo(stopped);
        approve(stopped);

        assertThat(plumb.ok("click", "button")).contains("sent the approved POST /charges");
        assertThat(plumb.ok("text", "#out")).isEqualTo("Paid");
        assertThat(stops("click", "button")).contains("\"n\":2");
        assertThat(web.writes).containsExactly("POST /charges {\"n\":1,\"password\":\"hunter22\"}");
    }

    @Test
    void aHeldRequestToAnotherSiteGetsItsAnswer() {
        plumb.ok("goto", web.page("<p>Shop"));
        String code =
                "fetch('http://bank.test/pay', {method: 'POST', body: '1', headers: {'content-type': 'application/json'}})"
                        + ".then(r => r.status, String).then(s => document.title = s)";
        approve(stops("eval", code));
        plumb.ok("eval", code);

        plumb.ok("wait", "--title", "200");
        assertThat(web.writes).containsExactly("POST /pay 1");
    }

    @Test
    void eachRequestOfAScriptNeedsItsOwnApproval() {
        plumb.ok("goto", web.page("<p>Files"));
        String code = "await post('/f/1', 1); await post('/f/2', 2)";
        approve(stops("eval", code));

        assertThat(stops("eval", code)).contains("POST /f/2");
        plumb.ok("reload");
        assertThat(web.writes).containsExactly("POST /f/1 1");
    }

    @Test
    void aHeldFormDoesNotBlockReadingAndCanStillBeApproved() {
        plumb.ok(
                "goto",
                web.page(
                        "<form method=post action=/pay><input type=hidden name=n value=1><button>Look</button></form>"));
        String stopped = stops("click", "button");
        assertThat(plumb.ok("snapshot")).contains("Look");
        approve(stopped);

        plumb.ok("click", "button");
        assertThat(web.writes).containsExactly("POST /pay n=1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stop", "page close", "detach"})
    void aHeldRequestDoesNotLeaveWhenItsTabOrDebuggerEnds(String ending) {
        try (var user = new Terminal(home, variables)) {
            user.ok("goto", web.page("<button onclick=\"fetch('/pay',{method:'POST',keepalive:true})\">Look</button>"));
            user.fails("click", "button");
            if (ending.equals("detach")) {
                // What Chrome does when its debugger is killed.
                user.commands
                        .sessions()
                        .run(
                                "default",
                                Settings.of(Caller.silent(home, Map.of())),
                                Duration.ofSeconds(5),
                                (browser, deadline) -> browser.tab(deadline)
                                        .page()
                                        .channel()
                                        .call("Fetch.disable", Map.of(), deadline));
            } else {
                user.ok(ending.split(" ", -1));
            }
            user.ok("goto", web.site.url("/after"));
        }
        assertThat(web.writes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"page close", "goto http://other.test/"})
    void aReadOnlyPageSendsNothingAsItLeaves(String ending) {
        try (var user = new Terminal(home, variables)) {
            user.ok(
                    "goto",
                    web.page(
                            "<script>onpagehide=()=>{navigator.sendBeacon('/b','x');fetch('/k',{method:'POST',keepalive:true})}</script>"),
                    "--read-only");
            user.ok(ending.split(" ", -1));
            user.ok("goto", web.site.url("/after"));
        }
        assertThat(web.writes).isEmpty();
    }

    @Test
    void neitherARoleNorAShellWithoutATerminalApproves() {
        plumb.ok("goto", web.page(CHECKOUT));
        String id = Elsewhere.approvalIn(stops("click", "button"));

        assertThat(stops("approve", id)).contains("APPROVAL_NEEDED");
        assertThat(plumb.typing("n\n", "approve", id).status()).isEqualTo(3);
        try (var role = new Terminal(home, Map.of(Caller.ROLE_VARIABLE, "verifier"))) {
            assertThat(role.typing("y\n", "approve", id).text()).contains("ROLE_FORBIDDEN");
        }
        assertThat(plumb.fails("approve", "../x")).contains("APPROVAL_UNKNOWN");
        assertThat(plumb.fails("batch", batch("click button"), "--base-url", "http://shop.test"))
                .contains("PAYMENT_REQUIRED");
        assertThat(web.writes).isEmpty();
    }

    @Test
    void aYesInAFormLetsTheSameCallGoOn() {
        plumb.ok("goto", web.page(CHECKOUT));
        List<String> asked = new ArrayList<>();
        Iterator<String> answers = List.of("no", "yes").iterator();
        Caller silent = Caller.silent(home, variables).with(Map.of("PLUMB_HOME", home.toString()));
        Console quiet = silent.console();
        var console = new Console(quiet.in(), quiet.out(), quiet.err(), false, (question, _) -> {
            asked.add(question);
            return Optional.of(Map.of("allow", answers.next()));
        });
        var client = new Caller(home, silent.environment(), console, new Cancellation());
        var table = new CommandTable(plumb.commands.all());

        assertThat(table.execute(List.of("browser", "click", "button"), client)).isEqualTo(3);
        assertThat(web.writes).isEmpty();
        assertThat(table.execute(List.of("browser", "click", "button"), client)).isZero();
        assertThat(web.writes).hasSize(1);
        assertThat(asked).hasSize(2).allMatch(question -> question.contains("$15.50"));
    }

    @Test
    void aSignatureHasNoApproval() {
        plumb.ok("goto", web.page("<button onclick=post('/contracts/4/sign')>Sign the contract</button>"));

        assertThat(List.of(stops("click", "button"), stops("eval", "post('/contracts/4/sign')")))
                .allSatisfy(text ->
                        assertThat(text).contains("ELECTRONIC_SIGNATURE").doesNotContain("approve"));
        assertThat(web.writes).isEmpty();
    }

    @Test
    void aBatchKeepsItsResultsAndResumesAtTheStoppedLine() {
        String file = batch("goto " + web.page(CHECKOUT), "fill aria=Name Bo", "click button", "value aria=Name");
        String stopped = stops("batch", file);
        assertThat(stopped).contains("filled textbox", "--from 3");
        approve(stopped);

        assertThat(plumb.ok("batch", file, "--from", "3")).startsWith("clicked").endsWith("Bo");
        assertThat(web.writes).hasSize(1);
        assertThat(plumb.fails("batch", file, "--from", "5")).contains("from 1 to 4");
    }

    @Test
    void theAppUnderTestNeverStops() {
        plumb.ok("goto", web.onLoopback(web.page(CHECKOUT + "<p>Access denied")));
        plumb.ok("click", "button");
        plumb.ok("eval", "call('DELETE', '/users/1')");

        assertThat(web.writes).hasSize(2);
    }

    @Test
    void aProjectNamesItsAppAndAddsRulesButARoleCannotNameOne(@TempDir Path project) throws IOException {
        Path folder = Files.createDirectories(project.resolve(".plumb"));
        Files.writeString(folder.resolve("config.yaml"), "version: 1\nbrowser: {baseUrl: 'http://shop.test'}\n");
        Path rules = Files.writeString(folder.resolve("stop-rules.yaml"), "irreversible:\n  controls: ['*']\n");
        String page = web.page(CHECKOUT + "<a href=/x>Löschen</a>");
        try (var user = new Terminal(project, variables)) {
            assertThat(user.fails("goto", page)).contains("STOP_RULES_INVALID", "stop-rules.yaml:2");
            Files.writeString(rules, "\uFEFFirreversible:\r\n  controls: [LÖSCH*]\r\n");
            user.ok("goto", page);
            user.ok("click", "button");
            user.ok("goto", page.replace("shop", "other"));
            assertThat(user.fails("click", "a")).contains("IRREVERSIBLE_BOUNDARY");
        }
        Map<String, String> asRole = new HashMap<>(variables);
        asRole.putAll(Map.of(Caller.ROLE_VARIABLE, "verifier", "PLUMB_BROWSER_BASE_URL", "http://shop.test"));
        try (var role = new Terminal(project, asRole)) {
            role.ok("goto", page);
            assertThat(role.fails("click", "button")).contains("PAYMENT_REQUIRED");
        }
    }

    @Test
    void aReadOnlySessionWritesByNoRoute() {
        String attempts = """
                const tries = () => [fetch(origin + '/a', {method: 'PUT'}),
                  (async () => WebSocket.prototype.send.call(null, 'x'))()].map(each => each.then(() => 'sent', e => e.name));
                """;
        String report = "Promise.all(tries()).then(r => r.join())";
        web.site.serve(
                "/worker.js",
                200,
                "text/javascript",
                attempts
                        + "const done = " + report + "; done.then(r => self.postMessage?.(r));"
                        + "onconnect = e => done.then(r => e.ports[0].postMessage(r)); onmessage = e => done.then(r => e.source.postMessage(r))");
        String frame = web.page("<script>" + attempts + report + ".then(r => parent.postMessage(r, '*'))</script>");
        String page = web.onLoopback(web.page("""
                <form method=post action=/f><button>Save</button></form><button id=d>Delete</button><a href=/next>More</a>
                <input type=file><script>navigator.sendBeacon('/b', 'x'); post('/visit'); seen = [];
                const note = e => seen.push(e.data); onmessage = note; new Worker('/worker.js').onmessage = note;
                new SharedWorker('/worker.js').port.onmessage = note; navigator.serviceWorker.onmessage = note;
                navigator.serviceWorker.register('/worker.js'); navigator.serviceWorker.ready.then(r => r.active.postMessage(0))
                </script><iframe src='%s'></iframe>""".formatted(frame)));
        try (var reader = new Terminal(home, variables)) {
            reader.ok("goto", page, "--read-only");
            String all = "await new Promise(r => setInterval(() => seen.length == 4 && r(), 10))";
            var _ = reader.run(new Cancellation(), "eval", all);

            assertThat(reader.ok("eval", "seen.join(' ')"))
                    .isEqualTo(" TypeError,NotAllowedError".repeat(4).strip());
            assertThat(List.of(
                            reader.fails("click", "text=Save"),
                            reader.fails("click", "#d"),
                            reader.fails("upload", "input", batch("x")),
                            reader.fails("eval", "call('DELETE', '/x')"),
                            reader.fails("eval", "get('/write/delete?id=1')"),
                            reader.fails("eval", "new WebSocket('ws://' + location.host).send('x')")))
                    .allSatisfy(text -> assertThat(text).contains("BROWSER_READ_ONLY"));
            reader.ok("click", "a");
        }
        assertThat(web.writes).isEmpty();
        plumb.ok("goto", web.page("<p>Open"));
        assertThat(plumb.fails("snapshot", "--read-only")).contains("BROWSER_SESSION_MISMATCH");
    }

    private static Terminal.Result run(List<String> words) {
        return plumb.run(new Cancellation(), words.toArray(String[]::new));
    }

    private static String stops(String... words) {
        Terminal.Result result = run(List.of(words));
        assertThat(result.status()).as(result.text()).isEqualTo(3);
        return result.text();
    }

    /** Gives what the person read. */
    private static String approve(String stopped) {
        Terminal.Result result = plumb.typing("y\n", "approve", Elsewhere.approvalIn(stopped));
        assertThat(result.status()).as(result.text()).isZero();
        return result.text();
    }

    /** No command waits for a beacon or for a worker's request. */
    private static List<String> awaitWrites() {
        Deadline deadline = Deadline.after(Duration.ofSeconds(3));
        while (web.writes.isEmpty() && !deadline.isExpired()) {
            LockSupport.parkNanos(1_000_000);
        }
        return web.writes;
    }

    private static String batch(String... lines) {
        Path file = home.resolve("steps.txt");
        AtomicFiles.write(file, String.join("\n", lines));
        return file.toString();
    }
}
