package dev.plumbline.browser.verbs.tabs;

import dev.plumbline.browser.act.History;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;

@Verb(name = "browser reload", summary = "Load the page again", daemon = true)
public record ReloadVerb(
        @Option("Take nothing from the browser's cache") boolean hard, SessionOptions options) implements LoadingVerb {
    @Override
    public Session.Task<Reply> task(Caller caller) {
        return (tab, deadline) -> History.reload(tab, hard, deadline);
    }
}
