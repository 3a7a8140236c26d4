package dev.plumbline.browser.verbs.network;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.network.Body;
import dev.plumbline.browser.network.Disclosure;
import dev.plumbline.browser.network.Exchange;
import dev.plumbline.browser.network.Header;
import dev.plumbline.browser.network.Network;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser request",
        effect = Verb.Effect.READS,
        summary = "Show one request with its headers and both bodies",
        daemon = true)
public record RequestVerb(
        @Arg("Its number in 'plumb browser requests'") long id,
        @Option("Show all of a long body") boolean all,
        @Option(Replies.SHOW_SECRETS) boolean showSecrets,
        SessionOptions options)
        implements TabVerb {
    /** In characters, for each body. */
    static final int BUDGET = 8000;

    /** {@code note} says why the body is absent or cut. */
    record Part(
            List<Header> headers,
            @Nullable String body,
            @Nullable String note) {
        String text() {
            return headers.stream()
                            .map(header -> "\n  " + header.name() + ": " + header.value())
                            .collect(joining())
                    + (body == null || body.isEmpty() ? "" : "\n\n" + body.stripTrailing())
                    + (note == null ? "" : "\n\n(" + note + ")");
        }
    }

    record Shown(Disclosure.Summary summary, Part request, Part response) implements Reply {
        @Override
        public String text() {
            return Console.printable(
                    summary.line() + "\n\nrequest:" + request.text() + "\n\nresponse:" + response.text());
        }
    }

    @Override
    public Session.Work<Reply> task(Caller caller) {
        return (browser, deadline) -> {
            Network network = browser.shared().network();
            Exchange exchange = network.log().get(id);
            Disclosure disclosure = network.disclosure(showSecrets);
            Disclosure.Detail detail = disclosure.detail(exchange, deadline);
            return new Shown(
                    disclosure.summary(exchange, Integer.MAX_VALUE),
                    part(detail.request(), all),
                    part(detail.response(), all));
        };
    }

    static Part part(Disclosure.Message message, boolean all) {
        Body body = message.body();
        String text = body.text();
        if (text == null) {
            String note = body.absent() == null ? body.size() + " bytes, not text" : "no body: " + body.absent();
            return new Part(message.headers(), null, note);
        }
        if (all || text.codePointCount(0, text.length()) <= BUDGET) {
            return new Part(message.headers(), text, null);
        }
        String start = text.substring(0, text.offsetByCodePoints(0, BUDGET));
        return new Part(
                message.headers(), start, "the start of " + body.size() + " bytes: use --all to see everything");
    }
}
