package dev.plumbline.browser.session;

import static dev.plumbline.browser.session.Sessions.mismatch;
import static java.util.Objects.requireNonNull;

import dev.plumbline.browser.attach.Endpoint;
import dev.plumbline.browser.launch.Chrome;
import dev.plumbline.browser.launch.Executables;
import dev.plumbline.browser.launch.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A session's browser, and the settings that it was started with. */
record Running(Browser browser, Settings started) {
    private static final Set<Settings.Key> OF_LAUNCH =
            Set.of(Settings.Key.PROFILE, Settings.Key.EXECUTABLE, Settings.Key.HEADLESS, Settings.Key.VIEWPORT);
    /** A command that asks for a profile, a window or a program must not quietly get another. */
    void requireMatch(Settings wanted, String session) {
        if (wanted.readOnly() && !started.readOnly()) {
            throw mismatch(session, "the right to write");
        }
        if (wanted.flags().containsKey(Settings.Key.IDLE_MINUTES)
                && !wanted.idleLimit().equals(started.idleLimit())) {
            throw mismatch(session, "another idle time");
        }
        if (!Objects.equals(
                wanted.flags().get(Settings.Key.CDP), started.flags().get(Settings.Key.CDP))) {
            throw mismatch(session, "another browser");
        }
        if (!browser.isAttached()) {
            requireSameLaunch(wanted, session);
        } else if (OF_LAUNCH.stream().anyMatch(wanted.flags()::containsKey)) {
            throw mismatch(session, "the user's own browser");
        }
    }

    private void requireSameLaunch(Settings wanted, String session) {
        boolean asksForProfile = wanted.profile().isPresent() || wanted.flags().containsKey(Settings.Key.PROFILE);
        if (asksForProfile && !wanted.profile().equals(started.profile())) {
            throw mismatch(
                    session,
                    started.profile().map(name -> "the profile '" + name + "'").orElse("a throw-away profile"));
        }
        if (wanted.fromUser(Settings.Key.HEADLESS).isPresent() && wanted.headless() != started.headless()) {
            throw mismatch(session, started.headless() ? "no window" : "a window");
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
    }

    Status status(String session, int commands) {
        if (!browser.isConnected()) {
            return Status.without(session, Status.State.CRASHED);
        }
        List<String> tabs =
                browser.tabs().all().stream().map(tab -> tab.page().address()).toList();
        if (browser.isAttached()) {
            String endpoint = Endpoint.parse(requireNonNull(started.flags().get(Settings.Key.CDP)))
                    .shown();
            return Status.attached(
                    session,
                    requireNonNull(started.flags().get(Settings.Key.PROVIDER)),
                    endpoint,
                    browser.version(),
                    tabs,
                    commands);
        }
        Chrome chrome = browser.chrome();
        var details = new Status.Details(
                chrome.pid(),
                chrome.executable().toString(),
                chrome.version(),
                started.headless(),
                started.profile().orElse(null),
                null,
                null,
                tabs,
                commands);
        return new Status(session, Status.State.RUNNING, details);
    }
}
