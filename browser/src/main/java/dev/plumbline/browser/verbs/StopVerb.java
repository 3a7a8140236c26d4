package dev.plumbline.browser.verbs;

import dev.plumbline.browser.session.Sessions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;

@Verb(
        name = "browser stop",
        summary = "End the session's browser",
        details = "Does not wait for a running command, which fails. Cookies and storage are discarded.",
        daemon = true)
public record StopVerb(SessionOptions options) implements BrowserVerb {
    public record Stopped(boolean wasRunning) implements Reply {
        @Override
        public String text() {
            return wasRunning ? "stopped" : "no browser was running";
        }
    }

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        return new Stopped(sessions.stop(options.name(caller)));
    }
}
