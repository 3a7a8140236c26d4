package dev.plumbline.browser.verbs.tabs;

import dev.plumbline.browser.act.Navigation;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;

@Verb(name = "browser page switch", summary = "Make a tab the current one", daemon = true)
public record PageSwitchVerb(
        @Arg("The tab's number in 'pages'") int tab, SessionOptions options) implements Replayable {
    @Override
    public Session.Work<Reply> task(Caller caller) {
        return (browser, deadline) -> {
            browser.shared().dialogs().check();
            View chosen = browser.tabs().numbered(tab);
            browser.tabs().switchTo(chosen);
            return Navigation.enter(chosen.page(), "switched to tab " + tab, deadline);
        };
    }
}
