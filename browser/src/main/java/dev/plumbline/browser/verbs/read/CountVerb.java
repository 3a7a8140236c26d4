package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.locate.Locator;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;

@Verb(name = "browser count", effect = Verb.Effect.READS, summary = "Print how many elements match now", daemon = true)
public record CountVerb(
        @Arg(Target.HELP) String target,
        @Option("Leave out hidden elements") boolean visible,
        SessionOptions options) implements TabVerb {
    public record Counted(int count) implements Reply {
        @Override
        public String text() {
            return String.valueOf(count);
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        var elements = Target.parse(target);
        return (tab, deadline) -> new Counted(Locator.count(tab.page(), elements, visible, deadline));
    }
}
