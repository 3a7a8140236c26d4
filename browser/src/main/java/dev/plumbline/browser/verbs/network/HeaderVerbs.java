package dev.plumbline.browser.verbs.network;

import dev.plumbline.browser.network.Access;
import dev.plumbline.browser.network.Header;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Secret;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code plumb browser headers}. */
public final class HeaderVerbs {
    private HeaderVerbs() {}

    @Verb(name = "browser headers set", summary = "Add a header to every request to one origin", daemon = true)
    public record Put(
            @Arg("Such as Authorization") String name,
            @Arg("Its value") @Secret String value,
            @Option(Places.ORIGIN) @Nullable String origin,
            SessionOptions options)
            implements RuleVerb {
        @Override
        public Session.Work<Reply> change(Caller caller) {
            Header header = Access.extraHeader(name, value);
            String given = Places.origin(origin);
            return (browser, deadline) -> {
                String site = Places.orTabs(given, browser, deadline);
                browser.shared().network().access().setHeader(site, header);
                return new Replies.Done("requests to " + site + " will carry " + name);
            };
        }
    }

    @Verb(
            name = "browser headers list",
            effect = Verb.Effect.READS,
            summary = "List the extra headers, without their values",
            daemon = true)
    public record Show(SessionOptions options) implements TabVerb {
        record Listed(List<Access.Listed> headers) implements Reply {
            @Override
            public String text() {
                return Replies.lines(headers, header -> header.origin() + " " + header.name());
            }
        }

        @Override
        public Session.Work<Reply> task(Caller caller) {
            return (browser, _) ->
                    new Listed(browser.shared().network().access().headers());
        }
    }

    @Verb(name = "browser headers clear", summary = "Stop sending one extra header, or all", daemon = true)
    public record Clear(
            @Arg("The header's name") @Nullable String name,
            @Option("Only this origin's") @Nullable String origin,
            SessionOptions options)
            implements RuleVerb {
        @Override
        public Session.Work<Reply> change(Caller caller) {
            String given = Places.origin(origin);
            return (browser, _) ->
                    new Replies.Cleared(browser.shared().network().access().clearHeaders(given, name), "header");
        }
    }
}
