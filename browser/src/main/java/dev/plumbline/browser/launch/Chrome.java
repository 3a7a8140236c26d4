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
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A browser process and its profile. It exits by itself when this process dies and its pipe closes. */
public final class Chrome implements TabHost {
    public static final Duration TIME_TO_LAUNCH = Duration.ofSeconds(30);

    private static final String LAUNCH_FAILED = "BROWSER_LAUNCH_FAILED";

    /** Chrome wants the pipe on descriptors 3 and 4, and Java can only hand a child 0 to 2. */
    private static final String WITH_PIPE = "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >&2";

    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(2);

    /** A kept profile is written as the browser quits. */
    private static final Duration TIME_TO_QUIT = Duration.ofSeconds(10);

    private final Process process;
    private final Path executable;
    private final Profile profile;
    private final Channel channel;
    private volatile String version = "";
    private boolean closed;

    private Chrome(Process process, Path executable, Profile profile) {
        this.process = process;
        this.executable = executable;
        this.profile = profile;
        channel = Connection.open(new PipeTransport(process.getInputStream(), process.getOutputStream()));
    }

    /** Returns once the browser answers. {@code holder} is who others are told has the profile. */
    public static Chrome launch(Settings settings, String holder, Deadline deadline) {
        return launch(settings, name -> KeptProfile.open(name, holder, settings.caller(), deadline), deadline);
    }

    /** With the sign-ins of the settings' profile, which is itself left alone. */
    public static Chrome launchOnCopy(Settings settings, Deadline deadline) {
        return launch(settings, name -> new ProfileCopy(name, settings.caller()), deadline);
    }

    private static Chrome launch(Settings settings, Function<String, Profile> named, Deadline deadline) {
        Caller caller = settings.caller();
        Executable found = Executables.require(settings);
        Path executable = found.approved(caller);
        boolean headless = settings.headless();
        if (!headless) {
            requireWindow(found, caller);
        }
        Profile profile = settings.profile().map(named).orElseGet(() -> TemporaryProfile.create(caller));
        Path log = profile.folder().resolve("output.log");
        Chrome chrome;
        try {
            List<String> argv = new ArrayList<>(List.of("/bin/sh", "-c", WITH_PIPE, executable.toString()));
            argv.addAll(Flags.of(profile.folder(), headless));
            var program = new Program(argv, caller.in(profile.folder()));
            chrome = new Chrome(Program.launch(program.builder().redirectError(log.toFile())), executable, profile);
        } catch (RuntimeException e) {
            profile.close();
            throw e;
        }
        try {
            deadline.waitingBecause(executable + " did not answer", "Check that it is Chrome or Chromium.");
            JsonNode about = chrome.channel.call("Browser.getVersion", Map.of(), deadline);
            profile.restore(chrome.channel, deadline);
            chrome.version = about.path("product").asString("");
            return chrome;
        } catch (RuntimeException e) {
            try (chrome) {
                throw chrome.channel.isOpen() ? e : failedToStart(executable, log);
            }
        }
    }

    /** macOS always has one. */
    public static boolean hasDisplay(Caller caller) {
        return System.getProperty("os.name").startsWith("Mac")
                || caller.variable("DISPLAY")
                        .or(() -> caller.variable("WAYLAND_DISPLAY"))
                        .isPresent();
    }

    @Override
    public void follow(BiConsumer<Channel, JsonNode> listener) {
        channel.onAttached(List.of("page", "service_worker", "shared_worker"), listener);
    }

    @Override
    public Channel channel() {
        return channel;
    }

    public long pid() {
        return process.pid();
    }

    public Path executable() {
        return executable;
    }

    @Override
    public String version() {
        return version;
    }

    /** Returns once the process has ended, whoever began to close it. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (profile) {
            // On a thread of its own, because a frozen browser blocks whoever writes to its full pipe.
            var asked = CompletableFuture.runAsync(this::askToQuit, Thread::startVirtualThread);
            if (Deadline.after(TIME_TO_ANSWER).completes(asked) && !asked.isCompletedExceptionally()) {
                Deadline.after(profile instanceof KeptProfile ? TIME_TO_QUIT : TIME_TO_ANSWER)
                        .completes(process.onExit());
            }
            Child.end(process.toHandle());
            if (asked.isCompletedExceptionally() && asked.exceptionNow() instanceof UncheckedIOException unsaved) {
                throw unsaved;
            }
        }
    }

    private void askToQuit() {
        // A launch that failed has not restored the profile, and must not overwrite it.
        if (!version.isEmpty()) {
            profile.save(channel, Deadline.after(TIME_TO_ANSWER));
        }
        channel.tell("Browser.close", Map.of());
    }

    private static void requireWindow(Executable executable, Caller caller) {
        if (executable.isShell()) {
            throw new PlumbException(
                    LAUNCH_FAILED,
                    executable.path() + " is a headless shell, which cannot show a window.",
                    "Name a full browser with --executable.");
        }
        if (!hasDisplay(caller)) {
            throw new PlumbException(
                    "BROWSER_NO_DISPLAY",
                    "A window needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.",
                    "Run this on a desktop, or sign in on one and bring the result with 'state save' and 'state load'.");
        }
    }

    private static PlumbException failedToStart(Path executable, Path log) {
        String output = TextFiles.read(log);
        return new PlumbException(
                LAUNCH_FAILED,
                (executable + " ended as it started.\n" + Capture.tail(output)).strip(),
                output.contains("No usable sandbox")
                        ? "Allow unprivileged user namespaces, or use the system's own Chrome or Chromium package."
                        : "Run 'plumb browser doctor', or name another browser with --executable.");
    }
}
