package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.read.Reading;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import tools.jackson.databind.JsonNode;

@Verb(name = "browser attr", effect = Verb.Effect.READS, summary = "Print an attribute of an element", daemon = true)
public record AttrVerb(
        @Arg(Target.HELP) String target,
        @Arg("The attribute, such as href") String name,
        @Option(Passage.ALL) boolean all,
        SessionOptions options)
        implements TabVerb {
    @Override
    public Session.Task<Reply> task(Caller caller) {
        var element = Target.parse(target);
        return (tab, deadline) -> {
            Page page = tab.page();
            JsonNode attributes =
                    Reading.of(page, element, found -> Reading.take(page, found, "attributes", deadline), deadline);
            return attributes
                    .propertyStream()
                    .filter(attribute -> attribute.getKey().equalsIgnoreCase(name))
                    .map(attribute -> Passage.of(page, attribute.getValue().asString(), all))
                    .findFirst()
                    .orElseThrow(() -> element.failure(
                            "BROWSER_NO_ATTRIBUTE",
                            "The element has no attribute '" + name + "'.",
                            attributes.isEmpty()
                                    ? "It has none at all: check the target."
                                    : "It has: " + page.printable(String.join(", ", attributes.propertyNames()))
                                            + "."));
        };
    }
}
