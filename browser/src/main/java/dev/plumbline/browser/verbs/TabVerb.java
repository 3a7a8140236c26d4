package dev.plumbline.browser.verbs;

import static java.util.Objects.requireNonNull;

import dev.plumbline.browser.guard.Consents;
import dev.plumbline.browser.guard.Errand;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;
import java.time.Duration;
import java.util.Optional;

/** A verb that works on a session's tab. It runs in its turn, after the browser has been started for it. */
public interface TabVerb extends BrowserVerb {
    SessionOptions options();

    /** Checks the arguments, before any browser starts, and gives the work to do: most often a {@link Session.Task}. */
    Session.Work<Reply> task(Caller caller);

    /** The task, with whatever a kind of verb does around it. */
    default Session.Work<Reply> work(Caller caller) {
        return task(caller);
    }

    /** The page that it opens, if it names one. */
    default Optional<String> address(Caller caller) {
        return Optional.empty();
    }

    default Duration defaultTimeout() {
        return Duration.ofSeconds(10);
    }

    @Override
    default Reply run(Sessions sessions, Caller caller) {
        Settings settings = options().settings(caller);
        Duration timeout = settings.timeout().orElseGet(this::defaultTimeout);
        Session.Work<Reply> work = work(caller);
        boolean acts = this instanceof Replayable
                && requireNonNull(getClass().getAnnotation(Verb.class)).effect() != Verb.Effect.READS;
        var errand = new Errand((Record) this, acts, address(caller));
        Session.Work<Reply> guarded = (browser, deadline) ->
                browser.shared().guard().run(errand, () -> work.run(browser, deadline), deadline);
        return Consents.withForms(caller, () -> sessions.run(options().name(caller), settings, timeout, guarded));
    }
}
