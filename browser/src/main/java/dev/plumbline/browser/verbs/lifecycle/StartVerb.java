package dev.plumbline.browser.verbs.lifecycle;

import dev.plumbline.browser.launch.Chrome;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser start",
        summary = "Start the session's browser",
        details = "Any page verb does that too. These options hold until 'stop'.",
        daemon = true)
public record StartVerb(
        @Option("Show a window") boolean headed,
        @Option("Show no window, whatever the config says") boolean headless,

        @Option("The size of the page, such as 1280x720") @Nullable
        String viewport,

        @Option("End the browser after this many minutes without a command; 0 for never (default 30)") @Nullable
        Double idleMinutes,

        SessionOptions options)
        implements BrowserVerb {
    public StartVerb {
        if (headed && headless) {
            throw new IllegalArgumentException("Give --headed or --headless, not both.");
        }
    }

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        String name = options.name(caller);
        Settings settings = options.settings(caller)
                .withFlag(Settings.Key.HEADLESS, (headed || headless) ? headless : null)
                .withFlag(Settings.Key.VIEWPORT, viewport)
                .withFlag(Settings.Key.IDLE_MINUTES, idleMinutes);
        var _ = sessions.run(name, settings, Chrome.TIME_TO_LAUNCH, Browser::tab);
        return StatusVerb.report(sessions, name);
    }
}
