package dev.plumbline.browser.session;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Console;
import dev.plumbline.core.Names;
import java.util.List;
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

    /** {@code commands} counts the running one and those that wait. */
    public record Details(
            long pid,
            String executable,
            String version,
            boolean headless,
            @Nullable String profile,
            List<String> tabs,
            int commands) {}

    static Status without(String session, State state) {
        return new Status(session, state, null);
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
        text.append("\nbrowser: %s (%s), %s, pid %s"
                .formatted(
                        browser.executable(),
                        browser.version(),
                        browser.headless() ? "headless" : "with a window",
                        browser.pid()));
        text.append("\nprofile: ").append(requireNonNullElse(browser.profile(), "throw-away"));
        browser.tabs().forEach(url -> text.append("\ntab: ").append(url));
        return text.toString();
    }
}
