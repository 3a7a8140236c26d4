package dev.plumbline.browser.verbs.tabs;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Reply;
import dev.plumbline.core.data.Json;
import java.util.List;
import java.util.Map;

/** The open tabs, with a star before the current one. */
public record TabList(List<Tab> tabs) implements Reply {
    public record Tab(int id, boolean current, String url, String title) {
        String line() {
            return (current ? "* " : "  ") + id + " " + url + (title.isEmpty() ? "" : " " + Json.compact(title));
        }
    }

    /** Titles come from the browser, which answers also for a tab that is stuck or shows a dialog. */
    static TabList of(Browser browser, Deadline deadline) {
        View current = browser.tab(deadline);
        return new TabList(browser.tabs().all().stream()
                .map(tab -> {
                    Page page = tab.page();
                    String title = deadline.await(browser.channel()
                            .send(
                                    "Target.getTargetInfo",
                                    Map.of("targetId", page.mainFrame().id()))
                            .thenApply(reply -> reply.at("/targetInfo/title").asString(""))
                            .exceptionally(_ -> ""));
                    // For a page without a title Chrome gives its address.
                    String own = page.mainFrame().url().endsWith(title) && title.matches(".*[:/].*") ? "" : title;
                    return new Tab(page.number(), tab.equals(current), page.address(), page.printable(own));
                })
                .toList());
    }

    @Override
    public String text() {
        return tabs.stream().map(Tab::line).collect(joining("\n"));
    }
}
