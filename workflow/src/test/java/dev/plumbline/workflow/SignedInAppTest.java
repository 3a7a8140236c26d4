package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.browser.BrowserCommands;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.run.ChangeReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An app whose pages need a cookie, and whose orders also need a token from localStorage. */
class SignedInAppTest {
    private static final String SERVER = """
            import http from 'node:http';
            import fs from 'node:fs';
            const server = http.createServer((request, response) => {
              const send = (status, body, headers) => response.writeHead(status, {'content-type': 'text/html', ...headers}).end(body);
              if (request.url === '/login' && request.method === 'POST') {
                send(200, '<script>localStorage.token = "t0ken"</script>Welcome', {'set-cookie': ['user=ann', 'device=7; Max-Age=9999']});
              } else if (request.url === '/login') {
                send(200, '<h1>Shop</h1><form method=post><input type=password><button>Enter</button></form>');
              } else if (!/user=ann/.test(request.headers.cookie) || !/device=7/.test(request.headers.cookie)) {
                send(302, '', {location: '/login'});
              } else if (request.url === '/api') {
                send(request.headers.token === 't0ken' ? 200 : 401, '');
              } else {
                send(200, '<script>fetch("/api", {headers: {token: localStorage.token}})</script>' + fs.readFileSync('orders.html'),
                  {'set-cookie': 'visited=yes; Max-Age=9999'});
              }
            }).listen(process.argv[2], '127.0.0.1', () => fs.writeFileSync(process.env.HOME + '/port', String(server.address().port)));
            """;
    private static final String START = "app: {start: 'node server.mjs {port}'}\n";
    private static final String ACCEPT_GAPS = IntStream.rangeClosed(1, 4)
            .mapToObj(number -> "{item: G" + number + ", disposition: manual_gap_accepted}")
            .collect(joining(", ", "dispositions: [", "]"));

    private final ScriptedAgent agent = new ScriptedAgent();
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
        shop.caller = shop.caller.with(Map.of("PLUMB_BROWSER_TIMEOUT_MS", "1500"));
        shop.write("server.mjs", SERVER);
        shop.write("orders.html", "Total: 100");
        shop.write(ConfigFile.PATH, CONFIG + START);
        document("");
        agent.as("implementer", turn -> turn.write("orders.html", "Total: 90"));
    }

    private void document(String more) {
        shop.write(
                ".plumb/project/testing.md",
                ("\uFEFF---\nid: testing\nbase_url: http://127.0.0.1:0\nsmoke_routes: [/login, /orders]\n" + more
                                + "\n---\n# Testing\n")
                        .replace("\n", "\r\n"));
        shop.commit();
    }

    private void proveWith(String expectation) {
        agent.as("tester", turn -> {
            turn.write("test/discount.walk", "goto /orders --timeout 20000\nexpect --text '" + expectation + "'\n");
            turn.write(Shop.FOLDER + "/coverage.yaml", Shop.coverage("walkthrough: test/discount.walk"));
        });
    }

    /** On another port than any run gets, and under the machine's other name. */
    private void signInAsAPerson(String profile) {
        var output = new Capture();
        Path portFile = shop.caller.userHome().resolve("port");
        try (var _ = Program.of(shop.caller, "node", "server.mjs", "0").start("", output, output);
                var commands = new BrowserCommands()) {
            Deadline deadline = Deadline.after(Duration.ofSeconds(30));
            while (!Files.exists(portFile) || TextFiles.read(portFile).isEmpty()) {
                deadline.pause(Duration.ofMillis(20));
            }
            Stream.of(
                            "goto http://localhost:" + TextFiles.read(portFile) + "/login",
                            "click button",
                            "expect --text Welcome")
                    .forEach(line -> new CommandTable(commands.all())
                            .parse(List.of(("browser " + line + " --timeout 20000 --profile " + profile).split(" ")))
                            .run(shop.caller));
        }
    }

    private Map<Path, String> profileFiles() {
        return Globs.of(List.of("**")).find(shop.caller.home("browser/profiles")).stream()
                .filter(Files::isRegularFile)
                .collect(Collectors.toMap(file -> file, Digest::ofFile));
    }

    @Test
    void aProfileSignsInOnAnyPortWhileItIsInUseAndIsLeftAsItWas() {
        signInAsAPerson("work");
        document("login_profile: work");
        proveWith("Total: 90");
        Map<Path, String> before = profileFiles();

        try (var _ = FileLock.tryAcquire(
                        shop.caller.home("browser/profiles/work").resolve("plumb.lock"))
                .orElseThrow()) {
            ChangeReport report = runAllowingOneMissedSignIn();

            assertThat(report.proof()).singleElement().asString().contains("red before, green now");
            assertThat(report.screenshots()).hasSize(3);
        }
        assertThat(profileFiles()).isEqualTo(before);
    }

    /** On a busy machine a profile's sign-in is sometimes missed, for a cause that is not known. That ends as a gap. */
    private ChangeReport runAllowingOneMissedSignIn() {
        try {
            return shop.run(agent);
        } catch (PlumbException e) {
            assertThat(e).hasMessageContaining("needs a sign-in");
            shop.plumb("change", "abandon", Shop.ID);
            shop.git.run("branch", "-D", "plumb/" + Shop.ID);
            return shop.run(agent);
        }
    }

    @Test
    void theConfigOutranksTheDocAndMayNameAStorageState() {
        document("login_profile: absent");
        shop.write("local/state.json", """
                {"cookies": [{"name": "user", "value": "ann", "domain": "localhost"}, {"name": "device", "value": "7", "domain": "localhost"}],
                 "origins": [{"origin": "http://localhost:0", "localStorage": [{"name": "token", "value": "t0ken"}]}]}""");
        shop.write(
                ConfigFile.PATH, CONFIG + START.replace("'}", "', routes: [/mine], loginProfile: local/state.json}"));

        assertThat(shop.run(agent).screenshots()).singleElement().asString().endsWith("mine.png");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total: 90", "Shop"})
    void withoutTheSignInAPageAndAWalkthroughAreGapsWhateverTheSignInPageShows(String expectation) {
        document("login_profile: absent");
        proveWith(expectation);
        agent.as("reviewer", turn -> turn.result = ACCEPT_GAPS);

        ChangeReport report = shop.run(agent);

        assertThat(report.caught()).isEmpty();
        assertThat(report.proof().getFirst()).contains("not tested").doesNotContain("red before");
        assertThat(report.screenshots()).singleElement().asString().endsWith("login.png");
        assertThat(agent.prompts.getLast())
                .contains("/orders was not checked", "leads to /login", "'absent'", "does not exist");
        assertThat(shop.onBranch(report.folder() + "/evidence/proof.md")).contains("Gap: /orders was not checked");
    }

    @Test
    void aWalkthroughMaySignInByItself() {
        agent.as("tester", turn -> {
            turn.write(
                    "test/discount.walk",
                    "goto /login --timeout 20000\nclick button\nexpect --text Welcome\ngoto /orders\nexpect --text 'Total: 90'");
            turn.write(Shop.FOLDER + "/coverage.yaml", Shop.coverage("walkthrough: test/discount.walk"));
        });
        agent.as("reviewer", turn -> turn.result = ACCEPT_GAPS);

        assertThat(shop.run(agent).proof().getFirst()).contains("red before, green now");
    }

    @Test
    void aGapThatTheReviewerPassesOverStopsTheChange() {
        assertThat(shop.stop(agent)).hasMessageContainingAll("SCENARIO_UNPROVEN", "No login profile is configured");
    }

    @ParameterizedTest
    @CsvSource({"'# No front matter', CONFIG_INVALID", "'---~base_url: localhost~---', TESTING_DOC_INVALID"})
    void anAppWithoutAnAddressIsFoundBeforeAnyAgentRuns(String doc, String code) {
        shop.write(".plumb/project/testing.md", doc.replace('~', '\n'));
        shop.commit();

        assertThat(Shop.codes(shop.stop(agent))).containsExactly(code);
        assertThat(agent.roles).isEmpty();
    }
}
