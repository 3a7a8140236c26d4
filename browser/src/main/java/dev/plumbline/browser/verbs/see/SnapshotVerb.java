package dev.plumbline.browser.verbs.see;

import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.snapshot.LineDiff;
import dev.plumbline.browser.snapshot.Lines;
import dev.plumbline.browser.snapshot.Paged;
import dev.plumbline.browser.snapshot.Snapshot;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser snapshot",
        effect = Verb.Effect.READS,
        summary = "Show the page, or one element, as text with a ref for each control",
        details = "A ref such as e12 names its element in other commands, until the element is gone or renamed."
                + " To search a long page, use 'plumb browser find'.",
        daemon = true)
public record SnapshotVerb(
        @Arg(Target.HELP) @Nullable String target,
        @Option("Show only the controls") boolean interactive,

        @Option("Show only what changed since the last snapshot of the same target")
        boolean diff,

        Paging paging,
        SessionOptions options)
        implements TabVerb {
    /** {@code note} says why the snapshot is empty, or is not the diff that was asked for. */
    public record Shown(String url, String title, @Nullable String note, String snapshot, int page, int pages)
            implements Reply {
        @Override
        public String text() {
            return "url: " + url + (title.isEmpty() ? "" : "\ntitle: " + title) + "\n\n"
                    + (note == null ? "" : "(" + note + ")\n") + snapshot + Paging.footer(page, pages);
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        Target scope = target == null ? null : Target.parse(target);
        return (tab, deadline) ->
                show(tab, scope == null ? tab.refresh(deadline) : Snapshot.take(tab.page(), scope, deadline));
    }

    private Shown show(View tab, Snapshot snapshot) {
        String key = target == null ? "" : target;
        Snapshot before = diff ? tab.lastShown(key) : null;
        List<String> lines = before == null ? linesOf(snapshot) : LineDiff.between(linesOf(before), linesOf(snapshot));
        Paged paged = paging.of(lines);
        // Every page of a diff must be measured from the same snapshot.
        if (before == null || paged.isLast()) {
            tab.noteShown(key, snapshot);
        }
        String note = null;
        if (lines.isEmpty()) {
            note = before != null ? "no changes" : interactive ? "no controls" : "nothing is visible";
        } else if (diff && before == null) {
            note = "no earlier snapshot to compare with: this is the whole one, so page it without --diff";
        }
        return new Shown(tab.page().address(), snapshot.title(), note, paged.text(), paged.page(), paged.pages());
    }

    private List<String> linesOf(Snapshot snapshot) {
        return interactive ? Lines.interactive(snapshot.lines()) : snapshot.lines();
    }
}
