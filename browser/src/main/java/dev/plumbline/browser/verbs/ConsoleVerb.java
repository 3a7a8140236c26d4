package dev.plumbline.browser.verbs;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.session.Session;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.List;

@Verb(
        name = "browser console",
        effect = Verb.Effect.READS,
        summary = "Show what the page has logged since the last goto",
        daemon = true)
public record ConsoleVerb(
        @Option("Only errors, uncaught exceptions, failed requests and 4xx or 5xx responses")
        boolean errors,

        SessionOptions options)
        implements TabVerb {
    public record Logged(List<Journal.Entry> entries) implements Reply {
        @Override
        public String text() {
            return entries.isEmpty()
                    ? "(none)"
                    : entries.stream().map(Journal.Entry::line).collect(joining("\n"));
        }
    }

    @Override
    public Session.Work<Reply> task(Caller caller) {
        return (browser, _) -> new Logged(browser.shared().journal().since(0).stream()
                .filter(entry -> !errors || entry.kind().isProblem())
                .toList());
    }
}
