package dev.plumbline.browser.verbs.network;

import dev.plumbline.browser.network.Disclosure;
import dev.plumbline.browser.network.Exchange;
import dev.plumbline.browser.network.Network;
import dev.plumbline.browser.network.RequestLog;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.List;
import java.util.Locale;

@Verb(
        name = "browser requests",
        effect = Verb.Effect.READS,
        summary = "List the failed requests and 4xx or 5xx responses since the last goto",
        daemon = true)
public record RequestsVerb(
        @Arg("Words that a line must hold, in any letter case, such as 'POST /api'")
        List<String> filter,

        @Option("Also those that went well") boolean all,
        SessionOptions options)
        implements TabVerb {
    private static final int MOST_LINES = 200;

    /**
     * @param fine matching requests that went well and are not listed
     * @param earlier matching requests before the listed ones
     * @param dropped requests that have left the log
     */
    record Listed(List<Disclosure.Summary> requests, int fine, int earlier, long dropped) implements Reply {
        @Override
        public String text() {
            String list = requests.isEmpty() && fine > 0
                    ? "no failures in " + Names.count(fine, "request") + ": --all lists them"
                    : Replies.lines(requests, Disclosure.Summary::line);
            return (dropped == 0 ? "" : "… " + Names.count(dropped, "older request") + " no longer kept\n")
                    + (earlier == 0 ? "" : "… " + earlier + " earlier: add a filter, or use 'plumb browser har'\n")
                    + list;
        }
    }

    @Override
    public Session.Work<Reply> task(Caller caller) {
        List<String> words =
                List.of(String.join(" ", filter).toLowerCase(Locale.ROOT).split(" "));
        return (browser, _) -> {
            Network network = browser.shared().network();
            Disclosure disclosure = network.disclosure(false);
            RequestLog.Kept kept = network.log().sinceGoto();
            List<Exchange> matching = kept.exchanges().stream()
                    .filter(exchange -> filter.isEmpty() || holdsAll(disclosure.summary(exchange), words))
                    .toList();
            List<Exchange> wanted = matching.stream()
                    .filter(exchange -> all || exchange.isFailure())
                    .toList();
            int earlier = Math.max(0, wanted.size() - MOST_LINES);
            var shown = wanted.stream().skip(earlier).map(disclosure::summary).toList();
            return new Listed(shown, matching.size() - wanted.size(), earlier, kept.dropped());
        };
    }

    /** Not the number and the time, where a status could turn up by chance. */
    private static boolean holdsAll(Disclosure.Summary request, List<String> words) {
        String text = String.join(" ", request.outcome(), request.method(), request.url(), request.type());
        return words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }
}
