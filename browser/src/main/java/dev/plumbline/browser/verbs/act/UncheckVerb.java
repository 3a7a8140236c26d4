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
        name = "browser uncheck",
        summary = "Turn off a checkbox or switch",
        details = "Does nothing if it is off, and fails if the page does not keep the change.",
        daemon = true)
public record UncheckVerb(@Arg(Target.HELP) String target, SessionOptions options) implements Replayable {
    @Override
    public Session.Task<Reply> task(Caller caller) {
        var box = Target.parse(target);
        return (tab, deadline) -> Actor.perform(tab, box, new Check(false), deadline);
    }
}
