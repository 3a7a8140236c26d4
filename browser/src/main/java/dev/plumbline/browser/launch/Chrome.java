package dev.plumbline.browser.launch;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.cdp.Connection;
import dev.plumbline.browser.cdp.PipeTransport;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Child;
import dev.plumbline.core.process.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A headless browser process on a temporary profile. It exits by itself when this process dies and its pipe closes. */
public final class Chrome implements AutoCloseable {
    /** Chrome wants the pipe on descriptors 3 and 4, and Java can only hand a child 0 to 2. */
    private static final String WITH_PIPE = "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >&2";

    private static final Duration TIME_TO_QUIT = Duration.ofSeconds(2);

    private static final List<String> FLAGS = List.of(
            "--headless",
            "--remote-debugging-pipe",
            "--no-startup-window",
            "--no-first-run",
            "--no-default-browser-check",
            "--mute-audio",
            "--hide-scrollbars",
            // No traffic but the page's.
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-component-extensions-with-background-pages",
            "--disable-default-apps",
            "--disable-extensions",
            "--disable-sync",
            "--disable-breakpad",
            "--disable-domain-reliability",
            "--disable-field-trial-config",
            "--disable-features=Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,"
                    + "NetworkTimeServiceQuerying,HttpsUpgrades,PaintHolding",
            // No tab is slowed for being unseen, and a page that was left is gone.
            "--disable-background-timer-throttling",
            "--disable-backgrounding-occluded-windows",
            "--disable-renderer-backgrounding",
            "--disable-ipc-flooding-protection",
            "--disable-back-forward-cache",
            // Otherwise Chrome drops input until a new page has painted.
            "--allow-pre-commit-input",
            // A container's /dev/shm is too small for large pages.
            "--disable-dev-shm-usage",
            // The system's keyring would ask a person for a password.
            "--password-store=basic",
            "--use-mock-keychain");

    private final Process process;
    private final TemporaryProfile profile;
    private final Channel channel;

    private Chrome(Process process, TemporaryProfile profile) {
        this.process = process;
        this.profile = profile;
        channel = Connection.open(new PipeTransport(process.getInputStream(), process.getOutputStream()));
    }

    /** Returns once the browser answers. */
    public static Chrome launch(Path executable, Caller caller, Deadline deadline) {
        var profile = TemporaryProfile.create(caller.home("browser/temporary"));
        Path log = profile.folder().resolve("output.log");
        Chrome chrome;
        try {
            var program = new Program(argv(executable, profile.folder()), caller.in(profile.folder()));
            chrome = new Chrome(Program.launch(program.builder().redirectError(log.toFile())), profile);
        } catch (RuntimeException e) {
            profile.close();
            throw e;
        }
        try {
            deadline.waitingBecause(executable + " did not answer", "Check that it is Chrome or Chromium.");
            chrome.channel.call("Browser.getVersion", Map.of(), deadline);
            return chrome;
        } catch (PlumbException e) {
            try (chrome) {
                throw e.has(Connection.CRASHED) ? failedToStart(executable, log) : e;
            }
        }
    }

    public Channel channel() {
        return channel;
    }

    @Override
    public void close() {
        channel.tell("Browser.close", Map.of());
        Deadline.after(TIME_TO_QUIT).completes(process.onExit());
        Child.end(process.toHandle());
        profile.close();
    }

    private static List<String> argv(Path executable, Path profile) {
        List<String> argv = new ArrayList<>(List.of("/bin/sh", "-c", WITH_PIPE, executable.toString()));
        argv.addAll(FLAGS);
        argv.add("--user-data-dir=" + profile);
        if (SystemPackage.isRoot()) {
            // Chrome refuses to start its sandbox as root.
            argv.add("--no-sandbox");
        }
        return argv;
    }

    private static PlumbException failedToStart(Path executable, Path log) {
        return new PlumbException(
                "BROWSER_LAUNCH_FAILED",
                (executable + " ended as it started.\n" + Capture.tail(TextFiles.read(log))).strip(),
                "Check that it runs by hand with --headless, or name another in PLUMB_BROWSER_EXECUTABLE.");
    }
}
