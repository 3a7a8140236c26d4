package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.locate.Locator;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;

@Verb(
        name = "browser exists",
        effect = Verb.Effect.READS,
        summary = "Print whether an element is in the page now",
        details = "Prints true or false, and succeeds either way. To fail on a missing element, use 'expect'.",
        daemon = true)
public record ExistsVerb(@Arg(Target.HELP) String target, SessionOptions options) implements TabVerb {
    public record Existence(boolean exists) implements Reply {
        @Override
        public String text() {
            return String.valueOf(exists);
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        var element = Target.parse(target);
        return (tab, deadline) -> new Existence(Locator.count(tab.page(), element, false, deadline) > 0);
    }
}
