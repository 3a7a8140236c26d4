package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The browsers here are scripts that leave a mark when they run. */
class FindingTest {
    @TempDir
    Path home;

    @Test
    void ourCacheComesBeforeOtherToolsAndTheSystem() throws IOException {
        List<Path> order = List.of(
                browser("browser/cache/chrome-140.0.10.0/chrome-linux64/chrome"),
                browser("browser/cache/chrome-140.0.9.0/chrome-linux64/chrome"),
                browser(".cache/ms-playwright/chromium_headless_shell-1200/chrome-linux/headless_shell"),
                browser(".cache/puppeteer/chrome/linux-150.0.1.2/chrome-linux64/chrome"),
                browser("bin/google-chrome"),
                browser("bin/chromium"),
                browser("bin/brave-browser"));

        assertThat(terminal().ok("installed"))
                .startsWith("* " + order.getFirst())
                .containsSubsequence(order.stream().map(Path::toString).toList());
    }

    @Test
    void aFlagOutranksTheVariableWhichOutranksTheConfig() throws IOException {
        configure("executable: ./missing");
        Terminal terminal =
                terminal("PLUMB_BROWSER_EXECUTABLE", browser("by-variable").toString());

        assertThat(terminal.fails("start")).contains("by-variable ended");
        assertThat(terminal.fails("start", "--executable", "./gone")).contains("--executable names './gone'");
        assertThat(terminal().fails("start")).contains("browser.executable names './missing'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"executable: tools/chrome-1.2.3.4/x/chrome", "cacheDir: tools"})
    void aProjectsProgramRunsOnlyOnceAPersonHasApprovedIt(String setting) throws IOException {
        Path program = browser("tools/chrome-1.2.3.4/x/chrome");
        configure(setting);

        assertThat(terminal().typing("y\n", "start").status()).isEqualTo(3);
        assertThat(terminal().fails("doctor")).contains("APPROVAL_NEEDED");
        assertThat(terminal().fails("approve")).contains("APPROVAL_NEEDED");
        assertThat(terminal().typing("n\n", "approve").status()).isEqualTo(3);
        assertThat(terminal("PLUMB_ROLE", "tester").typing("y\n", "approve").status())
                .isNotZero();
        assertThat(terminal().ok("installed")).contains("needs approval");
        Caller library = Caller.silent(home, variables());
        Config.Browser config = ConfigFile.load(home).browser();
        assertThatThrownBy(() -> BrowserInstall.ensure(library, config, true)).hasMessageContaining("APPROVAL_NEEDED");
        assertThatThrownBy(() ->
                        SmokeBrowser.open(library, config, SavedLogin.NONE, Deadline.after(Duration.ofSeconds(10))))
                .hasMessageContaining("APPROVAL_NEEDED");
        assertThat(home.resolve("ran")).doesNotExist();

        assertThat(terminal().typing("y\n", "approve").status()).isZero();
        terminal().fails("start");
        assertThat(home.resolve("ran")).exists();
        assertThat(Files.getPosixFilePermissions(
                        Folders.list(home.resolve("approvals")).getFirst()))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));

        Files.writeString(program, "# changed\n", StandardOpenOption.APPEND);
        assertThat(terminal().fails("start")).contains("APPROVAL_NEEDED");
    }

    private void configure(String setting) {
        AtomicFiles.write(home.resolve(ConfigFile.PATH), "browser:\n  " + setting);
    }

    private Path browser(String path) throws IOException {
        Path file = home.resolve(path);
        AtomicFiles.write(file, "#!/bin/sh\n: >'" + home.resolve("ran") + "'\n");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Map<String, String> variables() {
        return Map.of(
                "HOME",
                home.toString(),
                "PLUMB_HOME",
                home.toString(),
                "PATH",
                home.resolve("bin").toString(),
                "XDG_CACHE_HOME",
                "",
                "PLUMB_ROLE",
                "",
                "PLUMB_BROWSER_EXECUTABLE",
                "");
    }

    private Terminal terminal() {
        return new Terminal(home, variables());
    }

    private Terminal terminal(String name, String value) {
        var all = new HashMap<>(variables());
        all.put(name, value);
        return new Terminal(home, all);
    }
}
