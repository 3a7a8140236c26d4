package dev.plumbline.browser.verbs;

import dev.plumbline.browser.launch.Grant;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.core.Caller;
import dev.plumbline.core.command.Option;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The options of every browser verb. */
public record SessionOptions(
        @Option("Which browser to use; each name has its own (default: $PLUMB_BROWSER_SESSION, or 'default')") @Nullable
        String session,

        @Option("How many milliseconds to wait (default 10000; for goto 30000)") @Nullable
        Integer timeout,

        @Option("A kept profile, whose sign-ins outlast the browser (default: a throw-away one)") @Nullable
        String profile,

        @Option("The browser to start (default: the first that 'browser installed' lists)") @Nullable
        String executable,

        @Option("Start a session that refuses whatever writes, until 'stop'")
        boolean readOnly) {
    public SessionOptions {
        if (timeout != null && timeout <= 0) {
            throw new IllegalArgumentException("TIMEOUT must be at least 1 millisecond.");
        }
        if (session != null && session.isBlank()) {
            throw new IllegalArgumentException("SESSION must not be empty.");
        }
    }

    public Settings settings(Caller caller) {
        if (caller.isRole() && (profile != null || executable != null)) {
            throw Grant.refusal(
                    "A role cannot choose its profile or its browser.", "Leave out --profile and --executable.");
        }
        return Settings.of(caller)
                .withFlag(Settings.Key.TIMEOUT_MS, timeout)
                .withFlag(Settings.Key.READ_ONLY, readOnly ? true : null)
                .withFlag(Settings.Key.PROFILE, profile)
                .withFlag(Settings.Key.EXECUTABLE, executable);
    }

    public String name(Caller caller) {
        Optional<String> granted = Grant.of(caller).map(Grant::session);
        if (session != null && granted.isPresent() && !granted.get().equals(session)) {
            throw Grant.refusal("A role has only the session that was opened for it.", "Leave out --session.");
        }
        return session != null
                ? session
                : granted.or(() -> caller.variable(Settings.SESSION_VARIABLE)).orElse("default");
    }
}
