package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.attach.Aside;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.read.VisibleText;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.AsideVerb;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser text",
        effect = Verb.Effect.READS,
        summary = "Print the visible text of the page or of an element",
        details = "Frames and shadow roots are included.",
        daemon = true)
public record TextVerb(
        @Arg(Target.HELP) @Nullable String target,
        @Option(Passage.ALL) boolean all,
        SessionOptions options) implements AsideVerb {
    @Override
    public Reply runIn(Aside aside, Caller caller, Deadline deadline) {
        return Passage.fromAside(target, all, caller, () -> aside.text(deadline));
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        return Passage.reading(target, all, VisibleText::of);
    }
}
