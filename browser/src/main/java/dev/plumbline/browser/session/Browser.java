package dev.plumbline.browser.session;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.launch.Chrome;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** A running browser and its tabs. */
public final class Browser implements AutoCloseable {
    private final Chrome chrome;
    private final Page.Shared shared;
    private final List<View> tabs = new CopyOnWriteArrayList<>();

    private Browser(Chrome chrome, Page.Shared shared) {
        this.chrome = chrome;
        this.shared = shared;
        Channel root = chrome.channel();
        root.on(
                "Browser.downloadWillBegin",
                event -> shared.journal()
                        .add(
                                Journal.Kind.DOWNLOAD,
                                event.path("suggestedFilename").asString("") + " was offered and not saved"));
        root.tell("Browser.setDownloadBehavior", Map.of("behavior", "deny", "eventsEnabled", true));
        root.onAttached(List.of("page"), (channel, target) -> tabs.add(new View(new Page(channel, target, shared))));
    }

    public static Browser launch(Path executable, Caller caller, Page.Shared shared, Deadline deadline) {
        return new Browser(Chrome.launch(executable, caller, deadline), shared);
    }

    /** The tab that commands act on, opened if there is none. A crashed one is reported once, and then replaced. */
    public View tab(Deadline deadline) {
        chrome.channel().check();
        while (true) {
            if (tabs.isEmpty()) {
                // Chrome announces the attachment before it answers.
                chrome.channel().call("Target.createTarget", Map.of("url", "about:blank"), deadline);
            }
            try {
                tabs.getFirst().page().awaitReady(deadline);
                return tabs.getFirst();
            } catch (CdpException closed) {
                dropEndedTabs();
            }
        }
    }

    public List<View> tabs() {
        return List.copyOf(tabs);
    }

    /** The browser's own channel. */
    public Channel channel() {
        return chrome.channel();
    }

    public Page.Shared shared() {
        return shared;
    }

    public boolean isConnected() {
        return chrome.channel().isOpen();
    }

    public void closeTabs() {
        tabs.forEach(this::closeTab);
    }

    private void closeTab(View tab) {
        tabs.remove(tab);
        chrome.channel()
                .tell(
                        "Target.closeTarget",
                        Map.of("targetId", tab.page().mainFrame().id()));
    }

    void dropEndedTabs() {
        tabs.stream().filter(tab -> !tab.page().channel().isOpen()).forEach(this::closeTab);
    }

    @Override
    public void close() {
        chrome.close();
    }
}
