package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.process.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest extends PageFixture {
    @Test
    void twoFirstCommandsStartOneBrowserAndStopLeavesNothing(@TempDir Path own) throws IOException {
        try (var terminal = new Terminal(own)) {
            assertThat(terminal.commands.isIdle()).isTrue();
            var other = CompletableFuture.supplyAsync(() -> terminal.ok("snapshot"));
            terminal.ok("snapshot");
            other.join();
            assertThat(profiles(own)).hasSize(1);
            assertThat(terminal.commands.isIdle()).isFalse();

            assertThat(terminal.ok("stop")).isEqualTo("stopped");

            assertThat(processesUsing(own)).isEmpty();
            assertThat(profiles(own)).isEmpty();
            assertThat(terminal.commands.isIdle()).isTrue();
            assertThat(terminal.ok("stop")).isEqualTo("no browser was running");
        }
    }

    @Test
    void sessionsAreIndependentAndStopBreaksAWait() {
        open("first");
        var waiting = CompletableFuture.supplyAsync(() -> plumb.fails("--session", "b", "goto", site.url("/hang")));
        site.awaitHangingRequest();

        assertThat(outline()).isEqualTo("first");
        plumb.ok("stop", "--session", "b");

        assertThat(waiting.join()).contains("CANCELLED");
        assertThat(outline()).isEqualTo("first");
    }

    @Test
    void aCallerThatLeavesFreesTheSession() {
        open("before");
        var leaving = new Cancellation();
        var waiting = CompletableFuture.supplyAsync(() -> plumb.run(leaving, "goto", site.url("/hang")));
        site.awaitHangingRequest();

        leaving.cancel();

        assertThat(waiting.join().text()).contains("CANCELLED");
        assertThat(outline()).isEqualTo("before");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--remote-debugging-pipe", "--type=renderer"})
    void aCrashIsReportedOnceAndTheNextCommandStartsClean(String marker, @TempDir Path own) {
        try (var terminal = new Terminal(own)) {
            terminal.ok("goto", site.page("one"));

            processesUsing(own).stream()
                    .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                    .filter(process -> commandLine(process).contains(marker))
                    .toList()
                    .forEach(ProcessHandle::destroyForcibly);

            assertThat(terminal.fails("snapshot")).contains("BROWSER_CRASHED");
            terminal.ok("goto", site.page("two"));
            assertThat(terminal.ok("snapshot")).endsWith("two");
        }
    }

    @Test
    void profilesLeftByAKillAreRemovedAtTheNextLaunch(@TempDir Path own) throws IOException {
        for (String slot : List.of("0", "1")) {
            AtomicFiles.write(own.resolve("browser/temporary/" + slot + "/old/Cookies"), "x");
            AtomicFiles.write(own.resolve("browser/temporary/" + slot + ".lock"), "");
        }
        try (var terminal = new Terminal(own)) {
            terminal.ok("snapshot");

            assertThat(profiles(own)).hasSize(1).noneMatch(profile -> profile.endsWith("old"));
        }
    }

    @ParameterizedTest
    @CsvSource({"/no/such/chrome, BROWSER_NOT_FOUND", "false, BROWSER_LAUNCH_FAILED"})
    void aNamedBrowserThatCannotRunIsAnError(String executable, String code) {
        try (var terminal = new Terminal(home, Map.of("PLUMB_BROWSER_EXECUTABLE", executable))) {
            assertThat(terminal.fails("snapshot")).contains(code);
            assertThat(terminal.commands.isIdle()).isTrue();
        }
    }

    @Test
    void gotoCompletesALocalAddressAndNamesWhatWentWrong() {
        String url = site.page("<title>Shop</title>");

        assertThat(plumb.ok("goto", url.replace("http://", ""))).isEqualTo("opened\nurl: " + url + "\ntitle: Shop");
        assertThat(plumb.ok("goto", url + "#top")).isEqualTo("opened\nurl: " + url + "#top\ntitle: Shop");
        assertThat(plumb.ok("goto", site.url("/none"))).contains("HTTP 404");
        assertThat(plumb.fails("goto", "two words")).contains("BROWSER_URL_INVALID");
        assertThat(plumb.fails("goto", home.resolve("none.html").toUri().toString()))
                .contains("BROWSER_NAVIGATION_FAILED", "ERR_FILE_NOT_FOUND");
    }

    @Test
    void gotoFollowsARedirectByScript() {
        String last = site.page("<script src=/slow></script>arrived");

        assertThat(plumb.ok("goto", site.page("<script>location = '" + last + "'</script>")))
                .contains("url: " + last);
    }

    private static List<Path> profiles(Path plumbHome) throws IOException {
        Path parent = plumbHome.resolve("browser/temporary");
        try (Stream<Path> paths = Files.walk(parent, 2)) {
            return paths.filter(path -> parent.relativize(path).getNameCount() == 2)
                    .toList();
        }
    }

    private static List<ProcessHandle> processesUsing(Path plumbHome) {
        return ProcessHandle.current()
                .descendants()
                .filter(process -> commandLine(process).contains(plumbHome.toString()))
                .toList();
    }

    /** Chrome rewrites its children's arguments into one string, of which the JDK shows only the program. */
    private static String commandLine(ProcessHandle process) {
        return Program.of(Caller.silent(home, System.getenv()), "ps", "-ww", "-o", "args=", "-p", "" + process.pid())
                .run(Deadline.after(Duration.ofSeconds(10)))
                .stdout();
    }
}
