package dev.plumbline.browser.verbs;

import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import java.time.Duration;

/** A verb that works on a session's tab. It runs in its turn, after the browser has been started for it. */
public interface TabVerb extends BrowserVerb {
    SessionOptions options();

    /** Checks the arguments, before any browser starts, and gives the work to do: most often a {@link Session.Task}. */
    Session.Work<Reply> task(Caller caller);

    /** The task, with whatever a kind of verb does around it. */
    default Session.Work<Reply> work(Caller caller) {
        return task(caller);
    }

    default Duration defaultTimeout() {
        return Duration.ofSeconds(10);
    }

    @Override
    default Reply run(Sessions sessions, Caller caller) {
        Settings settings = options().settings(caller);
        Duration timeout = settings.timeout().orElseGet(this::defaultTimeout);
        return sessions.run(options().name(caller), settings, timeout, work(caller));
    }
}
