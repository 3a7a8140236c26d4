package dev.plumbline.browser.session;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Console;
import dev.plumbline.core.Names;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a session is doing. */
public record Status(String session, State state, @Nullable Details browser) {
    public enum State {
        STOPPED,
        STARTING,
        RUNNING,
        CRASHED,
        IDLED_OUT
    }

    /** {@code commands} counts the running one and those that wait. Only the user's own browser has a {@code provider}. */
    public record Details(
            @Nullable Long pid,
            @Nullable String executable,
            @Nullable String version,
            @Nullable Boolean headless,
            @Nullable String profile,
            @Nullable String provider,
            @Nullable String endpoint,
            List<String> tabs,
            int commands) {}

    static Status without(String session, State state) {
        return new Status(session, state, null);
    }

    static Status attached(
            String session,
            String provider,
            @Nullable String endpoint,
            @Nullable String version,
            List<String> tabs,
            int commands) {
        return new Status(
                session,
                State.RUNNING,
                new Details(null, null, version, null, null, provider, endpoint, tabs, commands));
    }

    public String text() {
        String heading = "session " + Console.printable(session) + ": " + Names.of(state);
        if (browser == null) {
            return heading;
        }
        var text = new StringBuilder(heading);
        if (browser.commands() > 0) {
            text.append(", busy with ").append(Names.count(browser.commands(), "command"));
        }
        if (browser.provider() != null) {
            text.append("\nattached to: ").append(browser.provider());
            text.append(browser.endpoint() == null ? "" : " at " + browser.endpoint() + " (" + browser.version() + ")");
        } else {
            text.append("\nbrowser: %s (%s), %s, pid %s"
                    .formatted(
                            browser.executable(),
                            browser.version(),
                            Objects.equals(browser.headless(), true) ? "headless" : "with a window",
                            browser.pid()));
            text.append("\nprofile: ").append(requireNonNullElse(browser.profile(), "throw-away"));
        }
        browser.tabs().forEach(url -> text.append("\ntab: ").append(url));
        return text.toString();
    }
}
