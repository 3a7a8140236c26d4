package dev.plumbline.browser.verbs.act;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Hover;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;

@Verb(name = "browser hover", summary = "Move the pointer onto an element, and say what that shows", daemon = true)
public record HoverVerb(@Arg(Target.HELP) String target, SessionOptions options) implements Replayable {
    @Override
    public Session.Task<Reply> task(Caller caller) {
        var element = Target.parse(target);
        return (tab, deadline) -> Actor.perform(tab, element, new Hover(), deadline);
    }
}
