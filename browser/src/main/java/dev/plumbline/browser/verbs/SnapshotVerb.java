package dev.plumbline.browser.verbs;

import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.snapshot.Excerpt;
import dev.plumbline.browser.snapshot.Snapshot;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;

@Verb(
        name = "browser snapshot",
        summary = "Show the page as text, with a ref for each control",
        details = "A ref such as e12 names its element in other commands, until the element is gone or renamed.",
        daemon = true)
public record SnapshotVerb(
        @Option("Show all of a long page") boolean all, SessionOptions options) implements TabVerb {
    /** In characters: about 5,000 tokens. */
    private static final int BUDGET = 20_000;

    public record Shown(String url, String title, String snapshot, int omittedLines) implements Reply {
        @Override
        public String text() {
            return "url: " + url + (title.isEmpty() ? "" : "\ntitle: " + title) + "\n\n" + snapshot
                    + (omittedLines == 0
                            ? ""
                            : "\n… " + Names.count(omittedLines, "more line") + ": use --all to see everything");
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        return (tab, deadline) -> {
            Snapshot snapshot = tab.refresh(deadline);
            var excerpt = Excerpt.of(snapshot.lines(), all ? Integer.MAX_VALUE : BUDGET);
            return new Shown(
                    tab.page().address(), snapshot.title(), String.join("\n", excerpt.lines()), excerpt.omitted());
        };
    }
}
