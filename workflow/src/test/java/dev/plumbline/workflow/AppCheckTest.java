package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.workflow.run.ChangeReport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppCheckTest {
    private static final String SERVER = """
            import http from 'node:http';
            import fs from 'node:fs';
            http.createServer((request, response) => {
              const page = 'pages' + (request.url === '/' ? '/index' : request.url) + '.html';
              response.writeHead(fs.existsSync(page) ? 200 : 404, {'content-type': 'text/html'});
              response.end(fs.existsSync(page) ? fs.readFileSync(page) : 'Not here');
            }).listen(process.argv[2], '127.0.0.1');
            fs.writeFileSync(process.env.HOME + '/app.pid', String(process.pid));
            """;
    private static final String APP = "app: {start: 'node server.mjs {port} &', url: 'http://127.0.0.1:{port}'}\n";

    private final ScriptedAgent agent = new ScriptedAgent();
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
        shop.write("server.mjs", SERVER);
        shop.write("pages/index.html", "<h1>Shop</h1>");
        shop.write(ConfigFile.PATH, CONFIG + APP);
        shop.commit();
    }

    @Test
    void theSmokeRoutesAndThePlannersAreOpenedAndTheAppIsStopped() {
        agent.as("planner", turn -> turn.result = "routes: [/cart]");
        agent.as("implementer", turn -> {
            if (turn.attempt == 2) {
                turn.write("pages/cart.html", "<h1>Cart</h1>");
            }
        });

        ChangeReport report = shop.run(agent);

        assertThat(agent.prompts.get(3)).contains("PAGE_BROKEN", "/cart", "404");
        assertThat(report.screenshots())
                .hasSize(2)
                .allSatisfy(file -> assertThat(shop.onBranch(file)).contains("PNG"));
        assertThat(report.screenshots().getLast()).endsWith("/evidence/page-2-cart.png");
        assertThat(shop.isRunning("app.pid")).isFalse();
    }

    @Test
    void aConsoleErrorFailsAlthoughTheTestsPass() {
        agent.as("implementer", turn -> turn.write("pages/index.html", "<script>showDiscount()</script>"));

        assertThat(shop.stop(agent)).hasMessageContainingAll("PAGE_BROKEN", "showDiscount");
    }

    private void proveWith(String walkthrough) {
        agent.as("tester", turn -> {
            turn.write("test/discount.walk", walkthrough);
            turn.write(Shop.FOLDER + "/coverage.yaml", Shop.coverage("walkthrough: test/discount.walk"));
        });
    }

    @Test
    void aWalkthroughIsSeenRedAndThenHoldsTheImplementerToIt() {
        shop.caller = shop.caller.with(Map.of("PLUMB_BROWSER_TIMEOUT_MS", "1500"));
        proveWith("goto / --timeout 20000\nclick 'aria=button \"Apply\"'\nexpect --text 'Total: 90'\n");
        agent.as(
                "implementer",
                turn -> turn.write(
                        "pages/index.html",
                        "<button onclick=\"this.after('Total: " + (turn.attempt == 1 ? 100 : 90)
                                + "')\">Apply</button>"));

        ChangeReport report = shop.run(agent);

        assertThat(agent.prompts.get(3)).contains("TESTS_FAILED", "test/discount.walk:3");
        assertThat(report.proof()).singleElement().asString().contains("red before, green now (test/discount.walk)");
        assertThat(report.screenshots()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TEST_NOT_RED      | goto /;expect --text Shop
            SCENARIO_UNPROVEN | goto /;click '#missing'
            SCENARIO_UNPROVEN | goto data:text/html,Total;expect --text Total
            SCENARIO_UNPROVEN | goto /;screenshot ../x.png;expect --text Total
            SCENARIO_UNPROVEN | goto / --profile mine;expect --text Total
            SCENARIO_UNPROVEN | goto /;expect
            """)
    void aWalkthroughThatProvesNothingOrReachesOutIsRefused(String code, String lines) {
        proveWith(lines.replace(';', '\n'));

        assertThat(codes(shop.stop(agent))).contains(code);
    }

    @Test
    void anAppThatDiesGoesBackWithItsOutput() {
        agent.as("implementer", turn -> turn.write("server.mjs", "throw Error('no database');"));

        assertThat(shop.stop(agent)).hasMessageContainingAll("APP_START_FAILED", "no database");
    }

    @Test
    void aUrlThatAlreadyAnswersIsNeverTakenForTheApp() throws IOException {
        try (var other = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            shop.write(ConfigFile.PATH, CONFIG + APP.replace("{port}", String.valueOf(other.getLocalPort())));

            assertThat(codes(shop.stop(agent))).containsExactly("APP_PORT_BUSY");
        }
    }
}
