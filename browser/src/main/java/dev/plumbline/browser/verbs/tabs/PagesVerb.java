package dev.plumbline.browser.verbs.tabs;

import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;

@Verb(
        name = "browser pages",
        effect = Verb.Effect.READS,
        summary = "List the open tabs; a star marks the current one",
        daemon = true)
public record PagesVerb(SessionOptions options) implements TabVerb {
    @Override
    public Session.Work<Reply> task(Caller caller) {
        return TabList::of;
    }
}
