package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.process.Child;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A real window, on a virtual screen. The page plays the person. */
@EnabledOnOs(OS.LINUX)
class LoginTest extends PageFixture {
    private static Process screen;
    private static Terminal desktop;

    @BeforeAll
    static void openScreen() throws IOException {
        screen = new ProcessBuilder("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        desktop =
                new Terminal(home, Map.of("DISPLAY", ":" + screen.inputReader().readLine(), "WAYLAND_DISPLAY", ""));
    }

    @AfterAll
    static void closeScreen() {
        desktop.close();
        Child.end(screen.toHandle());
    }

    @Test
    void aHeadlessSessionReusesTheSignIn() {
        String inside = site.serve("/inside", 200, "text/html", "<button>Sign out</button>");
        String form = site.page(
                "<script>setTimeout(() => {"
                        + "document.cookie = 'window=' + !navigator.userAgent.includes('Headless'); location = '/inside'}, 500)</script>");

        desktop.ok("login", form + "?next=/inside", "--profile", "me", "--until-url", "/inside");

        plumb.ok("goto", inside, "--profile", "me");
        assertThat(plumb.ok("eval", "document.cookie")).contains("window=true");
    }

    @Test
    void endsOnAnElementOrOnEnter() {
        String page = site.page("<button>Sign out</button>");

        assertThat(desktop.ok("login", page, "--profile", "a", "--until", "text=Sign out", "--json"))
                .contains("condition");
        assertThat(desktop.typing("\n", "login", page, "--profile", "a", "--json")
                        .text())
                .contains("\"enter\"");
    }

    @Test
    void needsAProfileAndADisplay() {
        try (var server = new Terminal(home, Map.of("DISPLAY", "", "WAYLAND_DISPLAY", ""))) {
            assertThat(server.fails("login", site.url("/"))).contains("--profile NAME");
            assertThat(server.fails("login", site.url("/"), "--profile", "a")).contains("BROWSER_NO_DISPLAY");
        }
    }
}
