package dev.plumbline.browser.session;

import dev.plumbline.browser.launch.Chrome;
import dev.plumbline.browser.launch.Executables;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.core.PlumbException;
import java.nio.file.Path;
import java.util.Optional;

/** A session's browser, and the settings that it was started with. */
record Running(Browser browser, Settings started) {
    /** A command that asks for a profile, a window or a program must not quietly get another. */
    void requireMatch(Settings wanted, String session) {
        boolean asksForProfile = wanted.profile().isPresent() || wanted.flags().containsKey(Settings.Key.PROFILE);
        if (asksForProfile && !wanted.profile().equals(started.profile())) {
            throw mismatch(
                    session,
                    started.profile().map(name -> "the profile '" + name + "'").orElse("a throw-away profile"));
        }
        if (wanted.fromUser(Settings.Key.HEADLESS).isPresent() && wanted.headless() != started.headless()) {
            throw mismatch(session, started.headless() ? "no window" : "a window");
        }
        if (wanted.readOnly() && !started.readOnly()) {
            throw mismatch(session, "the right to write");
        }
        Optional<String> named = wanted.fromUser(Settings.Key.EXECUTABLE);
        Path executable = browser.chrome().executable();
        if (named.isPresent()
                && !named.equals(started.fromUser(Settings.Key.EXECUTABLE))
                && !Executables.require(wanted).path().equals(executable)) {
            throw mismatch(session, executable.toString());
        }
        if (wanted.flags().containsKey(Settings.Key.VIEWPORT)
                && !wanted.viewport().equals(started.viewport())) {
            throw mismatch(session, "another viewport");
        }
        if (wanted.flags().containsKey(Settings.Key.IDLE_MINUTES)
                && !wanted.idleLimit().equals(started.idleLimit())) {
            throw mismatch(session, "another idle time");
        }
    }

    Status status(String session, int commands) {
        if (!browser.isConnected()) {
            return Status.without(session, Status.State.CRASHED);
        }
        Chrome chrome = browser.chrome();
        var details = new Status.Details(
                chrome.pid(),
                chrome.executable().toString(),
                chrome.version(),
                started.headless(),
                started.profile().orElse(null),
                browser.tabs().all().stream().map(tab -> tab.page().address()).toList(),
                commands);
        return new Status(session, Status.State.RUNNING, details);
    }

    private static PlumbException mismatch(String session, String has) {
        return new PlumbException(
                "BROWSER_SESSION_MISMATCH",
                "The session '" + session + "' is already running, with " + has + ".",
                "End it with 'plumb browser stop', or start another with --session NAME.");
    }
}
