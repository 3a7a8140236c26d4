package dev.plumbline.browser.session;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.journal.Activity;
import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.launch.TabHost;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Setups;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A browser's tabs, and which one is current. A tab that a page opens counts as work of its opener until it has a
 * document, so that the action which opened it can name it. Thread-safe.
 */
public final class Tabs {
    private static final String ANNOUNCED = "announced tab";
    private static final Set<String> ELSEWHERE = Set.of("newTab", "newWindow");

    private final TabHost host;
    private final Channel root;
    private final Page.Shared shared;

    /** The current one first, then by their last use. */
    private final List<View> byUse = new CopyOnWriteArrayList<>();

    /** Tabs that have yet to get a document, with what ends their opener's wait. */
    private final Map<Page, Runnable> opening = new ConcurrentHashMap<>();

    /** Chrome says where a tab will go just before it attaches, and on the opener's channel. Reader thread only. */
    private @Nullable Announcement announced;

    private volatile boolean creating;

    /** Takes the next tab that no page has opened. */
    private volatile @Nullable CompletableFuture<Channel> unlisted;

    private record Announcement(Page opener, String url) {}

    Tabs(TabHost host, Page.Shared shared) {
        this.host = host;
        root = host.channel();
        this.shared = shared;
    }

    void follow() {
        var _ = shared.setups().set("popups", this::listenForPopups);
        host.follow(this::attached);
    }

    /** In order of their numbers. */
    public List<View> all() {
        return byUse.stream()
                .sorted(Comparator.comparingInt(tab -> tab.page().number()))
                .toList();
    }

    /** The tab that commands act on, opened if there is none. */
    public View current(Deadline deadline) {
        while (true) {
            root.check();
            View tab = byUse.stream().findFirst().orElseGet(() -> open(deadline));
            try {
                tab.page().awaitReady(deadline);
                return tab;
            } catch (CdpException closed) {
                close(tab);
            }
        }
    }

    public Optional<View> currentIfAny() {
        return byUse.stream().findFirst();
    }

    public View numbered(int number) {
        return byUse.stream()
                .filter(tab -> tab.page().number() == number)
                .findFirst()
                .orElseThrow(() -> new PlumbException(
                        "BROWSER_TAB_UNKNOWN",
                        "There is no tab " + number + ".",
                        "See the open ones with 'plumb browser pages'."));
    }

    /** Opens a blank tab and makes it the current one. */
    public View open(Deadline deadline) {
        creating = true;
        try {
            String id = host.openTab(false, deadline);
            View tab = withId(id).orElseThrow(() -> new CdpException("The new tab was closed"));
            putFirst(tab);
            return tab;
        } finally {
            creating = false;
        }
    }

    /** Opens a blank tab that is none of the session's: it is not listed, logged or set up. The caller closes it. */
    public Channel openUnlisted(Deadline deadline) {
        var opened = new CompletableFuture<Channel>();
        unlisted = opened;
        try {
            host.openTab(true, deadline);
            return deadline.await(opened);
        } finally {
            unlisted = null;
        }
    }

    public void switchTo(View tab) {
        putFirst(tab);
        root.tell("Target.activateTarget", target(tab));
    }

    public void close(View tab) {
        byUse.remove(tab);
        root.tell("Target.closeTarget", target(tab));
    }

    /** A crashed tab stays until a command has reported it. */
    void dropEnded() {
        byUse.stream().filter(tab -> !tab.page().channel().isOpen()).forEach(this::close);
    }

    /** The tab that a download from this frame is work of. One that was opened only for it is closed. */
    Optional<Page> claimForDownload(String frameId) {
        withId(frameId).filter(tab -> opening.containsKey(tab.page())).ifPresent(this::close);
        return byUse.stream().findFirst().map(View::page);
    }

    private void attached(Channel channel, JsonNode target) {
        CompletableFuture<Channel> wanted = unlisted;
        if (!target.path("type").asString("").equals("page")) {
            shared.network().follow(channel);
        } else if (wanted == null || target.has("openerId") || !wanted.complete(channel)) {
            list(channel, target);
        }
    }

    private void list(Channel channel, JsonNode target) {
        var tab = new View(new Page(channel, target, shared));
        Page page = tab.page();
        Announcement announcement = announced;
        announced = null;
        if (announcement != null) {
            watchOpening(page, announcement);
        } else if (!creating && !byUse.isEmpty()) {
            name(page);
        }
        add(tab);
        channel.onEnd(() -> ended(tab));
    }

    private CompletableFuture<?> listenForPopups(Setups.Part part) {
        Channel channel = part.channel();
        Page page = part.page();
        channel.on("Page.windowOpen", event -> announce(page, event));
        channel.on("Page.frameRequestedNavigation", event -> {
            if (ELSEWHERE.contains(event.path("disposition").asString(""))) {
                announce(page, event);
                page.activity().begin(ANNOUNCED, "a new tab", false);
            }
        });
        return CompletableFuture.completedFuture(true);
    }

    private void announce(Page opener, JsonNode event) {
        announced = new Announcement(opener, event.path("url").asString(""));
        host.expectPopup();
    }

    private void watchOpening(Page page, Announcement announcement) {
        Activity activity = announcement.opener().activity();
        String key = "tab " + page.number();
        if (announcement.url().isEmpty() || announcement.url().startsWith("about:")) {
            name(page);
        } else {
            activity.begin(key, key + " " + announcement.url(), false);
            opening.put(page, () -> activity.end(key));
            Runnable arrived = () -> {
                if (opening.containsKey(page)) {
                    name(page);
                    stopWaitingFor(page);
                }
            };
            page.channel().on("Page.frameNavigated", _ -> arrived.run());
            page.ifFoundLoaded(arrived);
        }
        activity.end(ANNOUNCED);
    }

    private void name(Page page) {
        shared.journal()
                .add(
                        Journal.Kind.TAB,
                        "opened " + page.mainFrame().url() + " as tab " + page.number()
                                + ": go there with 'plumb browser page switch " + page.number() + "'");
    }

    private void stopWaitingFor(Page page) {
        Runnable end = opening.remove(page);
        if (end != null) {
            end.run();
        }
    }

    private void ended(View tab) {
        stopWaitingFor(tab.page());
        if (tab.page().channel().wasClosed() && byUse.remove(tab)) {
            String current = byUse.stream()
                    .findFirst()
                    .map(next -> "; tab " + next.page().number() + " is current")
                    .orElse("");
            shared.journal().add(Journal.Kind.TAB, "closed tab " + tab.page().number() + current);
        }
    }

    private synchronized void add(View tab) {
        byUse.add(tab);
    }

    private synchronized void putFirst(View tab) {
        if (byUse.remove(tab)) {
            byUse.addFirst(tab);
        }
    }

    private Optional<View> withId(String id) {
        return byUse.stream()
                .filter(tab -> tab.page().mainFrame().id().equals(id))
                .findFirst();
    }

    private static Map<String, ?> target(View tab) {
        return Map.of("targetId", tab.page().mainFrame().id());
    }
}
