package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Caller;
import dev.plumbline.core.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class AttachTest extends DeskFixture {
    @Test
    void weWorkWithTheSignInAndLeaveTheUsersTabCookiesAndProcessAsTheyWere() {
        String state = "JSON.stringify([window.draft, innerWidth, location.href, String(setTimeout)])";
        Desk.evaluate(usersTab, "window.draft = 'unsaved'");
        String before = Desk.evaluate(usersTab, state);
        List<String> tabs = desk.tabs();
        JsonNode cookies = desk.call("Storage.getCookies", Map.of());
        String popup = site.page("<h1>Details</h1><iframe srcdoc='<p>framed'></iframe>");

        assertThat(plumb.ok("attach")).contains("attached to: chrome-cdp at " + desk.endpoint);
        plumb.ok(
                "goto",
                site.page(
                        "<input aria-label=Name><a target=_blank href='" + popup + "'>More</a>"
                                + "<button onclick=\"fetch('/me').then(r => r.text()).then(t => innerText = t)\">Who</button>"));
        assertThat(plumb.ok("fill", "input", "Bo")).contains("value=\"Bo\"");
        assertThat(plumb.ok("click", "button")).contains("Ann");
        assertThat(Path.of(plumb.ok("screenshot"))).isNotEmptyFile();
        assertThat(plumb.ok("click", "a")).contains("opened " + popup + " as tab 2");

        assertThat(plumb.ok("pages").lines()).hasSize(2);
        plumb.ok("page", "switch", "2");
        plumb.ok("wait", "--text", "framed");
        assertThat(plumb.ok("stop")).isEqualTo("stopped");

        assertThat(desk.tabs()).isEqualTo(tabs);
        assertThat(desk.call("Storage.getCookies", Map.of())).isEqualTo(cookies);
        assertThat(desk.chromium.isAlive()).isTrue();
        assertThat(Folders.list(home.resolve("browser/attached"))).isEmpty();
        assertThat(Desk.evaluate(usersTab, state)).isEqualTo(before).contains("unsaved");
    }

    @Test
    void aTabThatTheUserOpensMeanwhileIsNeitherSeenNorClosed() {

        usersTab.call("Page.bringToFront", Map.of(), Desk.soon());
        plumb.ok("attach");
        plumb.ok("goto", site.page("<button onclick=\"window.open('/me')\">Open</button>"));
        assertThat(Desk.evaluate(usersTab, "document.visibilityState")).isEqualTo("visible");
        plumb.ok("click", "button");
        String theirs = site.page("<script>console.error('private'); fetch('/me?private')</script>");
        Channel tab = desk.open(theirs);

        assertThat(plumb.ok("page", "switch", "2")).contains("/me");
        assertThat(plumb.ok("text")).isEqualTo("Ann");
        assertThat(plumb.ok("pages") + plumb.ok("status") + plumb.ok("console") + plumb.ok("requests", "--all"))
                .doesNotContain(theirs, "/login", "private");
        plumb.ok("stop");

        assertThat(desk.tabs()).contains(theirs).doesNotContain(site.url("/me"));
        tab.tell("Page.close", Map.of());
        Desk.await(() -> !desk.tabs().contains(theirs));
    }

    @Test
    void pagesKeepTheirOwnTimersAndTheRealWindow() {
        plumb.ok("attach");
        plumb.ok("goto", site.page("<p>Hello"));

        assertThat(plumb.ok("eval", "String(setTimeout) + screen.width + ' ' + screen.height"))
                .isEqualTo(Desk.evaluate(usersTab, "String(setTimeout) + screen.width + ' ' + screen.height"))
                .contains("setTimeout");
    }

    @Test
    void verbsThatReachBeyondOurTabsAreRefused() throws IOException {
        Files.writeString(home.resolve("state.json"), "{\"cookies\": [], \"origins\": []}");
        plumb.ok("attach");
        plumb.ok("goto", site.page("<a href=/me download>Save</a>"));

        for (String line : List.of(
                "cookies",
                "cookies get sid",
                "cookies set a b",
                "cookies clear",
                "state save out.json",
                "state load state.json",
                "storage set a b",
                "storage clear",
                "storage --origin " + site.url(""),
                "download a")) {
            assertThat(plumb.fails(line.split(" "))).as(line).contains("PROVIDER_UNSUPPORTED");
        }
        assertThat(plumb.fails("snapshot", "--profile", "work")).contains("BROWSER_SESSION_MISMATCH");
        assertThat(desk.call("Storage.getCookies", Map.of()).path("cookies")).hasSize(1);
    }

    @Test
    void aSocketAddressWorksAndItsPathIsNotShown() throws IOException {
        String socket = desk.endpoint.replace("http", "ws")
                + Files.readAllLines(home.resolve("users-profile/DevToolsActivePort"))
                        .getLast();

        assertThat(plumb.ok("attach", "--cdp", socket))
                .contains("chrome-cdp at ws://")
                .doesNotContain("/devtools/");
        assertThat(plumb.ok("attach")).contains("chrome-cdp at ws://");
        assertThat(plumb.fails("attach", "--cdp", desk.endpoint)).contains("BROWSER_SESSION_MISMATCH");
    }

    @ParameterizedTest
    @ValueSource(strings = {"><button formtarget=_blank>", "target=_blank><button type=button onclick=form.submit()>"})
    void theStopRulesHoldEvenOnLoopbackAndForAFormThatPostsIntoANewTab(String markup) {
        plumb.ok("attach");
        plumb.ok("goto", site.page("<form method=post action=/api/payments " + markup + "Go</button></form>"));

        assertThat(plumb.fails("click", "button")).contains("PAYMENT_REQUIRED");
        assertThat(plumb.fails("snapshot", "--read-only")).contains("BROWSER_SESSION_MISMATCH");
        plumb.ok("stop");
        assertThat(writes).isEmpty();
    }

    @Test
    void aHeldRequestIsSentOnceAndAsItWasOnApproval() {
        plumb.ok("attach");
        plumb.ok("goto", site.page("<form method=post action=/api/payments><input name=amount value=40></form>"));
        String[] script = {
            "eval", "void fetch('/api/notes/7', {method: 'DELETE', body: 'key' + (window.key = Math.random())})"
        };

        approve(script);
        assertThat(writes).isEmpty();
        plumb.ok(script);
        String key = plumb.ok("eval", "key");
        approve("eval", "document.forms[0].submit()");
        assertThat(plumb.ok("eval", "document.forms[0].submit()")).contains("url: " + site.url("/api/payments"));

        assertThat(writes)
                .containsExactly(
                        "DELETE /api/notes/7 " + COOKIE + " key" + key, "POST /api/payments " + COOKIE + " amount=40");
    }

    @Test
    void aHeldRequestIsNotSentWhenWeLeave() {
        plumb.ok("attach");
        plumb.ok("goto", site.page("<p>Shop"));

        assertThat(plumb.fails("eval", "fetch('/api/notes/7', {method: 'DELETE', keepalive: true})"))
                .contains("IRREVERSIBLE_BOUNDARY");
        plumb.ok("stop");

        assertThat(Desk.evaluate(usersTab, "fetch('/slow').then(r => r.text())"))
                .isEqualTo("nothing");
        assertThat(writes).isEmpty();
    }

    @Test
    void aNamedProviderNeverFallsBack() {
        assertThat(plumb.fails("attach", "--provider", "browseros"))
                .contains("UNAVAILABLE at browseros")
                .doesNotContain("chrome-cdp");
        assertThat(plumb.ok("status")).contains("stopped");
    }

    @Test
    void aKilledProcessSendsNoHeldRequestAndItsTabsAreClosedOnRecovery() throws Exception {
        List<String> tabs = desk.tabs();
        var builder = new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Doomed.class.getName(),
                home.toString(),
                site.url("/me"));
        builder.environment().putAll(variables);
        Process doomed = builder.redirectErrorStream(true).start();
        Caller next = Caller.silent(home, Map.of("PLUMB_HOME", home.toString()));
        try {
            assertThat(doomed.inputReader().readLine()).isEqualTo("opened");
            BrowserCommands.recover(next);
            assertThat(desk.tabs()).contains(site.url("/me"));
        } finally {
            doomed.destroyForcibly().waitFor();
        }
        assertThat(Desk.evaluate(desk.tab(site.url("/me")), "window.sent")).isEqualTo("failed");
        assertThat(writes).isEmpty();

        BrowserCommands.recover(next);

        assertThat(desk.tabs()).isEqualTo(tabs);
        assertThat(Folders.list(home.resolve("browser/attached"))).isEmpty();
    }

    static final class Doomed {
        private Doomed() {}

        public static void main(String[] arguments) throws IOException {
            var terminal = new Terminal(Path.of(arguments[0]));
            terminal.ok("attach");
            String arrival = terminal.ok("goto", arguments[1]);
            terminal.fails(
                    "eval",
                    "window.sent = fetch('/api/notes/7', {method: 'DELETE'}).then(() => 'sent', () => 'failed')");
            System.out.println(arrival);
            System.in.readAllBytes();
        }
    }
}
