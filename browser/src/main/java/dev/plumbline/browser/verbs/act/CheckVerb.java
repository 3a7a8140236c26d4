package dev.plumbline.browser.verbs.act;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Check;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;

@Verb(
        name = "browser check",
        summary = "Turn on a checkbox, radio button or switch",
        details = "Does nothing if it is on, and fails if the page does not keep the change.",
        daemon = true)
public record CheckVerb(@Arg(Target.HELP) String target, SessionOptions options) implements Replayable {
    @Override
    public Session.Task<Reply> task(Caller caller) {
        var box = Target.parse(target);
        return (tab, deadline) -> Actor.perform(tab, box, new Check(true), deadline);
    }
}
