package dev.plumbline.browser.verbs;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Click;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;

@Verb(
        name = "browser click",
        summary = "Click an element",
        details = "Waits until the element is visible, enabled and uncovered, and says what the click changed.",
        daemon = true)
public record ClickVerb(@Arg(Target.HELP) String target, SessionOptions options) implements Replayable {
    @Override
    public Session.Task<Reply> task(Caller caller) {
        var element = Target.parse(target);
        return (tab, deadline) -> Actor.perform(tab, element, new Click(), deadline);
    }
}
