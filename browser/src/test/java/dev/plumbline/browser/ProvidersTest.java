package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.browser.attach.Provider;
import dev.plumbline.core.Caller;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProvidersTest {
    @TempDir
    Path home;

    @Test
    void theOrderDependsOnTheSystem() {
        assertThat(Provider.chosen(Optional.empty(), false, "Mac OS X"))
                .containsExactly(Provider.ASIDE, Provider.BROWSEROS, Provider.CHROME_CDP);
        assertThat(Provider.chosen(Optional.of(" auto "), false, "Linux"))
                .containsExactly(Provider.BROWSEROS, Provider.ASIDE, Provider.CHROME_CDP);
    }

    @Test
    void eachProviderHasItsUsualEndpoint() {
        assertThat(Stream.of(Provider.values()).map(provider -> provider.endpoint(Caller.silent(home, Map.of()))))
                .containsExactly("http://127.0.0.1:9100", "aside", "http://127.0.0.1:9222");
    }

    @Test
    void autoReportsEveryFailureAndGoesOnAfterAPortThatOnlyLooksRight() {
        try (var site = new Site()) {
            site.serve(
                    "/json/version",
                    200,
                    "application/json",
                    Json.compact(Map.of(
                            "webSocketDebuggerUrl",
                            site.url("/devtools/browser/1").replace("http", "ws"))));
            try (var plumb = terminal(Map.of("PLUMB_BROWSEROS_CDP_URL", site.url("")))) {
                assertThat(plumb.fails("attach"))
                        .contains("UNAVAILABLE at browseros", "refused the connection (HTTP 404)")
                        .contains("UNAVAILABLE at aside", "was not found")
                        .contains("UNAVAILABLE at chrome-cdp: Nothing listens");
                assertThat(plumb.fails("attach", "--cdp", site.url("/other?token=made-up-token")))
                        .contains("not as a DevTools port")
                        .doesNotContain("made-up-token");
                assertThat(plumb.fails("attach", "--cdp", "no address")).contains("not an address");
                assertThat(plumb.commands.isIdle()).isTrue();
            }
        }
    }

    @Test
    void theFlagOutranksTheVariableAndAnUnknownNameIsRefused() {
        try (var plumb = terminal(Map.of("PLUMB_BROWSER_PROVIDER", "chrome"))) {
            assertThat(plumb.fails("attach")).contains("UNKNOWN_PROVIDER", "chrome-cdp");
            assertThat(plumb.fails("attach", "--provider", "aside")).contains("UNAVAILABLE at aside");
        }
    }

    @Test
    void aRoleCannotAttach() {
        try (var plumb = terminal(Map.of("PLUMB_ROLE", "verifier"))) {
            assertThat(plumb.fails("attach")).contains("ROLE_FORBIDDEN");
        }
    }

    @Test
    void asideOpensAndReadsOneTabOfOursAndDoesNothingElse() throws IOException {
        Path aside = program("#!/usr/bin/env node\n" + TextFiles.resource(getClass(), "/aside-stand-in.cjs"));
        try (var site = new Site();
                var plumb = terminal(Map.of("PLUMB_ASIDE_COMMAND", aside.toString()))) {
            String url = site.serve(
                    "/orders", 200, "text/html", "<title>Orders</title><p>주문 " + "long ".repeat(30_000) + "end");

            assertThat(plumb.ok("attach")).contains("attached to: aside");
            assertThat(plumb.ok("goto", url + "#'\"`${x}\u2028//")).contains("title: Orders");
            assertThat(plumb.ok("text", "--all")).contains("주문").endsWith("end");
            assertThat(plumb.ok("html")).startsWith("<title>");
            assertThat(plumb.fails("goto", site.url("/missing"))).contains("ASIDE_FAILED", "404");
            for (String line :
                    List.of("click a", "eval 1", "press Enter", "snapshot", "cookies", "text p", "goto data:,1")) {
                assertThat(plumb.fails(line.split(" "))).as(line).contains("PROVIDER_UNSUPPORTED");
            }
            assertThat(plumb.ok("stop")).isEqualTo("stopped");

            assertThat(Files.readAllLines(home.resolve("aside-tabs.txt")))
                    .containsExactly("users-first", "users-second");
        }
    }

    @Test
    void anAsideThatDoesNotPromptIsQuoted() throws IOException {
        try (var plumb = terminal(Map.of(
                "PLUMB_ASIDE_COMMAND",
                program("#!/bin/sh\necho Aside is not running").toString()))) {
            assertThat(plumb.fails("attach", "--provider", "aside")).contains("UNAVAILABLE", "Aside is not running");
        }
    }

    private Path program(String source) throws IOException {
        Path file = Files.writeString(home.resolve("stand-in"), source);
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Terminal terminal(Map<String, String> variables) {
        Map<String, String> all = Desk.noProviders(home);
        all.putAll(variables);
        return new Terminal(home, all);
    }
}
