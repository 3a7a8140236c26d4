package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifecycleTest extends PageFixture {
    @Test
    void statusAnswersDuringACommandAndStartsNothing() {
        assertThat(plumb.ok("status", "--session", "s")).startsWith("session s: stopped");
        var waiting = CompletableFuture.supplyAsync(() -> plumb.fails("--session", "s", "goto", site.url("/hang")));
        site.awaitHangingRequest();

        assertThat(plumb.ok("status", "--session", "s")).contains("running, busy with 1 command", "throw-away");
        assertThat(plumb.ok("status")).contains("other sessions: s");

        plumb.ok("stop", "--all");
        assertThat(waiting.join()).contains("CANCELLED");
        assertThat(plumb.commands.isIdle()).isTrue();
    }

    @Test
    void anIdleBrowserEndsButNotDuringACommand(@TempDir Path own) {
        try (var terminal = new Terminal(own, Map.of("PLUMB_BROWSER_IDLE_MINUTES", "0.002"))) {
            assertThat(terminal.ok("eval", "new Promise(done => setTimeout(done, 400, 'lived'))"))
                    .contains("lived");

            terminal.awaitStatus("idled-out");
            assertThat(terminal.ok("eval", "1 + 1")).contains("the idle browser had ended", "2");
        }
    }

    @Test
    void aProfileKeepsCookiesAndStorageAndNamesItsHolder(@TempDir Path own) {
        String page = site.page("hello");
        try (var terminal = new Terminal(own)) {
            terminal.ok("--profile", "work", "goto", page);
            terminal.ok(
                    "eval",
                    "document.cookie = 'a=kept; max-age=999'; document.cookie = 'b=brief'; localStorage.c = 'stored'");

            assertThat(terminal.fails("--session", "other", "--profile", "work", "snapshot"))
                    .contains("BROWSER_PROFILE_IN_USE", "session 'default'");
            assertThat(terminal.fails("--profile", "home", "snapshot")).contains("BROWSER_SESSION_MISMATCH", "'work'");
            terminal.ok("stop");

            terminal.ok("--session", "other", "--profile", "work", "goto", page);
            assertThat(terminal.ok("--session", "other", "eval", "document.cookie + localStorage.c"))
                    .contains("a=kept", "b=brief", "stored");
        }
    }

    @Test
    void aProfileOutlivesADeadLockAndACrash(@TempDir Path own) throws IOException {
        Path folder = Folders.create(own.resolve("browser/profiles/work"));
        Files.createSymbolicLink(folder.resolve("SingletonLock"), Path.of("another-host-99999999"));
        try (var terminal = new Terminal(own)) {
            long pid = Json.parse(terminal.ok("start", "--profile", "work", "--json"))
                    .at("/browser/pid")
                    .asLong();

            ProcessHandle.of(pid).orElseThrow().destroyForcibly();
            terminal.awaitStatus("crashed");

            assertThat(terminal.fails("snapshot")).contains("BROWSER_CRASHED");
            assertThat(terminal.ok("start")).contains("profile: work");
        }
    }

    @Test
    void flagsOutrankVariablesWhichOutrankTheConfig(@TempDir Path own) {
        site.serve("/shop/cart", 200, "text/html", "cart");
        AtomicFiles.write(
                own.resolve(ConfigFile.PATH),
                "\uFEFFbrowser:\r\n  baseUrl: " + site.url("/shop") + "\r\n  viewport: 500X400\r\n  timeoutMs: 1\r\n");
        try (var terminal = new Terminal(own, Map.of("PLUMB_BROWSER_TIMEOUT_MS", "20000"))) {
            assertThat(terminal.ok("goto", "cart")).contains(site.url("/shop/cart"));
            assertThat(terminal.ok("eval", "innerWidth + 'x' + innerHeight")).contains("500x400");
            assertThat(terminal.fails("wait", "#never", "--timeout", "30")).contains("TIMEOUT");

            AtomicFiles.write(own.resolve(ConfigFile.PATH), "browser: {viewport: wide}");
            assertThat(terminal.fails("snapshot")).contains("CONFIG_INVALID", "1280x720");
            assertThat(terminal.ok("stop")).isEqualTo("stopped");
        }
    }

    @ParameterizedTest
    @CsvSource({"PROFILE, ../up", "HEADLESS, maybe", "VIEWPORT, 0x0", "TIMEOUT_MS, 0", "IDLE_MINUTES, -1"})
    void aBadVariableIsNamed(String key, String value) {
        try (var terminal = new Terminal(home, Map.of("PLUMB_BROWSER_" + key, value))) {
            assertThat(terminal.fails("snapshot")).contains("PLUMB_BROWSER_" + key + " cannot be '" + value + "'");
        }
    }

    @Test
    void theDoctorDrawsAPageOrSaysWhereItStopped() {
        assertThat(plumb.ok("doctor")).contains("answered in", "drawn");
        assertThat(plumb.fails("doctor", "--executable", "false")).contains("sandbox", "BROWSER_LAUNCH_FAILED");
    }
}
