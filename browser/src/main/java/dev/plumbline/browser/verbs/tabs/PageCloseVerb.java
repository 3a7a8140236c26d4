package dev.plumbline.browser.verbs.tabs;

import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.session.Tabs;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser page close",
        summary = "Close a tab, and list those that remain",
        details = "The tab that was used before it becomes the current one. A blank tab replaces the last.",
        daemon = true)
public record PageCloseVerb(
        @Arg("The tab's number in 'pages' (default: the current tab)") @Nullable
        Integer tab,

        SessionOptions options) implements Replayable {
    @Override
    public Session.Work<Reply> task(Caller caller) {
        return (browser, deadline) -> {
            Tabs tabs = browser.tabs();
            View chosen = tab == null ? tabs.current(deadline) : tabs.numbered(tab);
            if (tabs.all().size() == 1) {
                // A browser with a window ends with its last tab.
                tabs.open(deadline);
            }
            var gone = new CompletableFuture<Boolean>();
            chosen.page().channel().onEnd(() -> gone.complete(true));
            tabs.close(chosen);
            deadline.await(gone);
            return TabList.of(browser, deadline);
        };
    }
}
