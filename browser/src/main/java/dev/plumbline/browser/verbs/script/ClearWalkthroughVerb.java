package dev.plumbline.browser.verbs.script;

import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;

@Verb(
        name = "browser walkthrough clear",
        summary = "Forget the commands so far, so that a walkthrough starts here",
        daemon = true)
public record ClearWalkthroughVerb(SessionOptions options) implements TabVerb {
    public record Cleared() implements Reply {
        @Override
        public String text() {
            return "cleared";
        }
    }

    @Override
    public Session.Work<Reply> task(Caller caller) {
        return (browser, _) -> {
            browser.trail().clear();
            return new Cleared();
        };
    }
}
