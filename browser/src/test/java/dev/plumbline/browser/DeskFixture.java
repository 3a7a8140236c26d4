package dev.plumbline.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Cancellation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A user who is signed in to a shop in their own browser, and a Plumbline that can attach to it. */
@EnabledOnOs(OS.LINUX)
abstract class DeskFixture {
    static final String COOKIE = "sid=made-up-session-1234";

    @TempDir
    static Path home;

    static Site site;
    static Desk desk;
    static Channel usersTab;
    static Map<String, String> variables;
    static Terminal plumb;

    /** Each write that the shop got: its method, path, cookie and body. */
    static final List<String> writes = new CopyOnWriteArrayList<>();

    @BeforeAll
    static void signIn() throws IOException {
        site = new Site();
        site.handle("/login", exchange -> {
            exchange.getResponseHeaders().add("Set-Cookie", COOKIE + "; HttpOnly");
            TrafficFixture.reply(exchange, 200, "the user's private page");
        });
        site.handle(
                "/me",
                exchange -> TrafficFixture.reply(exchange, 200, COOKIE.equals(cookie(exchange)) ? "Ann" : "nobody"));
        site.handle("/api", exchange -> {
            writes.add(exchange.getRequestMethod() + " " + exchange.getRequestURI() + " " + cookie(exchange) + " "
                    + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            TrafficFixture.reply(exchange, 201, "stored as number " + writes.size());
        });
        desk = new Desk(home);
        usersTab = desk.open(site.url("/login"));
        variables = Desk.noProviders(home);
        variables.putAll(Map.of("PLUMB_CHROME_CDP_URL", desk.endpoint, "DISPLAY", desk.display, "WAYLAND_DISPLAY", ""));
        plumb = new Terminal(home, variables);
    }

    @AfterEach
    void leave() {
        plumb.ok("stop", "--all");
        writes.clear();
    }

    @AfterAll
    static void goHome() {
        plumb.close();
        desk.close();
        site.close();
    }

    /** Runs a command that must stop, and says yes to its question. */
    static void approve(String... words) {
        Terminal.Result stopped = plumb.run(new Cancellation(), words);
        assertThat(stopped.status()).as(stopped.text()).isEqualTo(3);
        assertThat(plumb.typing("y\n", "approve", stopped.text().replaceAll("(?s).*browser approve (\\w+).*", "$1"))
                        .status())
                .isZero();
    }

    private static String cookie(HttpExchange exchange) {
        return requireNonNullElse(exchange.getRequestHeaders().getFirst("Cookie"), "");
    }
}
