package dev.plumbline.browser.verbs.network;

import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;

@Verb(name = "browser offline", summary = "Cut the browser off from the network, or connect it again", daemon = true)
public record OfflineVerb(@Arg("Whether to be offline") State state, SessionOptions options) implements RuleVerb {
    public enum State {
        ON,
        OFF
    }

    @Override
    public Session.Work<Reply> change(Caller caller) {
        return (browser, _) -> {
            browser.shared().network().setOffline(state == State.ON);
            return new Replies.Done(state == State.ON ? "offline" : "online");
        };
    }
}
