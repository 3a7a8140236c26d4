package dev.plumbline.browser.verbs.lifecycle;

import dev.plumbline.browser.launch.Grant;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;

@Verb(
        name = "browser stop",
        summary = "End the session's browser",
        details = "Does not wait for a running command, which fails. Cookies and storage are kept only in a --profile.",
        daemon = true)
public record StopVerb(
        @Option("End the browsers of all sessions") boolean all, SessionOptions options) implements BrowserVerb {
    public record Stopped(boolean wasRunning) implements Reply {
        @Override
        public String text() {
            return wasRunning ? "stopped" : "no browser was running";
        }
    }

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        if (all && caller.isRole()) {
            throw Grant.refusal("A role can end only its own browser.", "Leave out --all.");
        }
        return new Stopped(all ? sessions.stopAll() > 0 : sessions.stop(options.name(caller)));
    }
}
