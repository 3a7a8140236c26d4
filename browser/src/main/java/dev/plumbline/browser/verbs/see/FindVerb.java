package dev.plumbline.browser.verbs.see;

import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.snapshot.Paged;
import dev.plumbline.browser.snapshot.Search;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;

@Verb(
        name = "browser find",
        effect = Verb.Effect.READS,
        summary = "Search the whole snapshot for a text",
        details = "Shows each matching line after '>', with its refs, its neighbours and the heading above it.",
        daemon = true)
public record FindVerb(
        @Arg("Plain text, in any letter case") String text, Paging paging, SessionOptions options) implements TabVerb {
    private static final int LONGEST_TEXT = 500;

    public FindVerb {
        if (text.matches("(?U)\\s*") || text.length() > LONGEST_TEXT) {
            throw new IllegalArgumentException("TEXT must have 1 to " + LONGEST_TEXT + " characters, not all blank.");
        }
    }

    public record Found(int matches, String lines, int page, int pages) implements Reply {
        @Override
        public String text() {
            return matches + (matches == 1 ? " match\n" : " matches\n") + lines + Paging.footer(page, pages);
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        return (tab, deadline) -> {
            var search = Search.of(tab.refresh(deadline).lines(), text);
            Paged paged = paging.of(search.lines());
            return new Found(search.matches(), paged.text(), paged.page(), paged.pages());
        };
    }
}
