package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.plumbline.browser.launch.Executable;
import dev.plumbline.browser.launch.Executables;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.core.Caller;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs against a stand-in package manager, on a PATH that holds nothing else. */
class BrowserInstallTest {
    private static final Config.Browser DEFAULTS = Config.Browser.DEFAULTS;

    @TempDir
    Path bin;

    private Caller caller;

    @BeforeEach
    void hideInstalledBrowsers() throws IOException {
        caller = Caller.silent(bin, Map.of("PATH", bin.toString(), "HOME", bin.toString()));
        assumeTrue(Executables.find(Settings.of(caller)).isEmpty(), "a browser is installed outside PATH");
        program("sudo", "exec \"$@\"");
        program("apt-get", "[ \"$3\" != chromium-headless-shell ] && /bin/cp apt-get \"${3:-updated}\"");
    }

    @Test
    void withoutLeaveNothingRunsAndTheFixIsTheCommand() {
        assertThatThrownBy(() -> BrowserInstall.ensure(caller, DEFAULTS, false))
                .hasMessageContainingAll("BROWSER_NOT_FOUND", "apt-get install -y chromium-headless-shell");
        assertThat(bin.resolve("updated")).doesNotExist();
    }

    @Test
    void installsChromiumWhereTheHeadlessShellIsNotPackaged() {
        BrowserInstall.ensure(caller, DEFAULTS, true);

        assertThat(Executables.find(Settings.of(caller)).map(Executable::path)).contains(bin.resolve("chromium"));
    }

    @Test
    void aFailedInstallationQuotesThePackageManager() throws IOException {
        program("apt-get", "echo 'no network' >&2; exit 100");

        assertThatThrownBy(() -> BrowserInstall.ensure(caller, DEFAULTS, true))
                .hasMessageContainingAll("BROWSER_INSTALL_FAILED", "no network");
    }

    @Test
    void aMissingNamedBrowserIsNotReplaced() {
        assertThatThrownBy(() -> BrowserInstall.ensure(
                        caller,
                        ConfigFile.parse("browser: {executable: ./chrome}").browser(),
                        true))
                .hasMessageContaining("browser.executable names './chrome'");
    }

    private void program(String name, String script) throws IOException {
        Path file = Files.writeString(bin.resolve(name), "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
