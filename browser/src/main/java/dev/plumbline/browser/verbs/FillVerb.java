package dev.plumbline.browser.verbs;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Fill;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;

@Verb(
        name = "browser fill",
        summary = "Replace the text of a field or an editor",
        details = "Reads the value back, and fails if the page did not keep it.",
        daemon = true)
public record FillVerb(
        @Arg(Target.HELP) String target,
        @Arg("The new text; empty to clear the field") String text,
        SessionOptions options)
        implements Replayable {
    @Override
    public Session.Task<Reply> task(Caller caller) {
        var field = Target.parse(target);
        return (tab, deadline) -> Actor.perform(tab, field, new Fill(text), deadline);
    }
}
