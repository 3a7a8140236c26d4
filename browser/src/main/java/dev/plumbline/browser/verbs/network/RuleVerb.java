package dev.plumbline.browser.verbs.network;

import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;

/** A verb that changes the rules for a session's requests, which then go to all its tabs, frames and workers. */
interface RuleVerb extends Replayable {
    /** Checks the arguments, before any browser starts, and gives the change to make. */
    Session.Work<Reply> change(Caller caller);

    @Override
    default Session.Work<Reply> task(Caller caller) {
        Session.Work<Reply> change = change(caller);
        return (browser, deadline) -> {
            Reply reply = change.run(browser, deadline);
            browser.shared().network().apply(deadline);
            return reply;
        };
    }
}
