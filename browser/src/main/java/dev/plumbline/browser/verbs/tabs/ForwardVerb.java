package dev.plumbline.browser.verbs.tabs;

import dev.plumbline.browser.act.History;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;

@Verb(name = "browser forward", summary = "Go to the next page of the tab's history", daemon = true)
public record ForwardVerb(SessionOptions options) implements LoadingVerb {
    @Override
    public Session.Task<Reply> task(Caller caller) {
        return History::forward;
    }
}
