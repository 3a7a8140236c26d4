package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.attach.Aside;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.read.Reading;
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
import tools.jackson.databind.JsonNode;

@Verb(
        name = "browser html",
        effect = Verb.Effect.READS,
        summary = "Print the present HTML of the page or of an element",
        details = "The element's own tag is included, and shadow roots appear as templates.",
        daemon = true)
public record HtmlVerb(
        @Arg(Target.HELP) @Nullable String target,
        @Option(Passage.ALL) boolean all,
        SessionOptions options) implements AsideVerb {
    @Override
    public Reply runIn(Aside aside, Caller caller, Deadline deadline) {
        return Passage.fromAside(target, all, caller, () -> aside.html(deadline));
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        return Passage.reading(
                target,
                all,
                (page, element, deadline) ->
                        Reading.take(page, element, "html", deadline).map(JsonNode::asString));
    }
}
