package dev.plumbline.browser;

import dev.plumbline.browser.install.Shelf;
import dev.plumbline.browser.launch.Executable;
import dev.plumbline.browser.launch.Executables;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.launch.SystemPackage;
import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Makes sure that there is a browser to run, and that it may be run. Only for the caller's own process. */
public final class BrowserInstall {
    private static final Duration TIME_TO_INSTALL = Duration.ofMinutes(20);

    private BrowserInstall() {}

    /** The browser that would run, without running it. Fails if there is none, or if it awaits an approval. */
    public static Path locate(Caller caller, Config.Browser config) {
        return Executables.require(Settings.of(caller, caller.directory(), config))
                .approved(caller);
    }

    /** Installs one through the system's package manager only if {@code mayInstall}, and never over a named one. */
    public static void ensure(Caller caller, Config.Browser config, boolean mayInstall) {
        Settings settings = Settings.of(caller, caller.directory(), config);
        Optional<Executable> found = Executables.find(settings);
        if (found.isPresent()) {
            found.get().askForApproval(caller);
            return;
        }
        String command = SystemPackage.installCommand(caller)
                .filter(_ -> mayInstall)
                .orElseThrow(() -> Executables.notFound(settings));
        caller.console().progress("Installing a browser: " + command);
        Program.Output output = Program.shell(caller.with(Map.of("DEBIAN_FRONTEND", "noninteractive")), command)
                .run(caller.deadline(TIME_TO_INSTALL)
                        .waitingBecause("the browser's installation did not end", "Run it by hand: " + command));
        if (Executables.find(settings).isEmpty()) {
            throw new PlumbException(
                    Shelf.FAILED,
                    ("The package manager left no browser.\n" + Capture.tail(output.stdout() + output.stderr()))
                            .strip(),
                    "Run it by hand: " + command);
        }
    }
}
