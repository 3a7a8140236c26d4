package dev.plumbline.browser.attach;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.cdp.Connection;
import dev.plumbline.browser.cdp.SocketTransport;
import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.launch.Chrome;
import dev.plumbline.browser.launch.TabHost;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * The user's own browser, in which only the tabs that we open, and those that they open, are touched. Chrome's
 * auto-attach would take in every tab, so each of ours is attached by its id. Thread-safe.
 */
public final class UserBrowser implements TabHost {
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(3);
    private static final Duration TIME_FOR_POPUP = Duration.ofSeconds(2);

    private final HttpClient client;
    private final SocketTransport transport;
    private final Channel root;
    private final OwnTabs own;
    private final AtomicInteger expectedPopups = new AtomicInteger();
    private volatile String version = "";
    private boolean closed;

    private UserBrowser(HttpClient client, SocketTransport transport, OwnTabs own) {
        this.client = client;
        this.transport = transport;
        this.own = own;
        root = Connection.open(transport);
    }

    /** Fails with {@link Provider#UNAVAILABLE}. Opens no tab. */
    public static UserBrowser connect(Endpoint endpoint, Caller caller, Deadline deadline) {
        return connect(endpoint, socket -> OwnTabs.create(caller, false, socket), deadline);
    }

    /** {@code ledger} is given the address of the socket, which is that of one run of the browser. */
    static UserBrowser connect(Endpoint endpoint, Function<String, OwnTabs> ledger, Deadline deadline) {
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        UserBrowser browser;
        try {
            URI socket = endpoint.socket(client, deadline).address();
            SocketTransport transport = endpoint.await(SocketTransport.open(client, socket), deadline);
            browser = new UserBrowser(client, transport, ledger.apply(socket.toString()));
        } catch (RuntimeException e) {
            client.shutdownNow();
            throw e;
        }
        try {
            JsonNode about = endpoint.await(browser.root.send("Browser.getVersion", Map.of()), deadline);
            browser.version = PageText.line(about.path("product").asString(""), 100);
            return browser;
        } catch (RuntimeException e) {
            browser.close();
            throw e;
        }
    }

    @Override
    public Channel channel() {
        return root;
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public void follow(BiConsumer<Channel, JsonNode> listener) {
        root.onAttached((tab, target) -> {
            tab.onEnd(() -> {
                if (tab.wasClosed()) {
                    own.remove(target.path("targetId").asString(""));
                }
            });
            listener.accept(tab, target);
        });
        root.on("Target.targetCreated", event -> {
            String id = event.at("/targetInfo/targetId").asString("");
            if (own.contains(event.at("/targetInfo/openerId").asString("")) && own.add(id)) {
                var _ = attach(id);
            }
        });
    }

    /** Always behind the user's, which keeps the focus. */
    @Override
    public String openTab(boolean background, Deadline deadline) {
        // Not tied to the command, whose cancellation would leave a tab that nobody knows of.
        String id = TabHost.super.openTab(true, Deadline.after(Chrome.TIME_TO_LAUNCH));
        own.add(id);
        deadline.await(attach(id));
        return id;
    }

    /** Chrome names a new tab only among all the others, so we listen for no longer than one of ours is due. */
    @Override
    public void expectPopup() {
        expectedPopups.incrementAndGet();
        root.tell("Target.setDiscoverTargets", Map.of("discover", true, "filter", List.of(Map.of("type", "page"))));
        CompletableFuture.delayedExecutor(TIME_FOR_POPUP.toMillis(), TimeUnit.MILLISECONDS, Thread::startVirtualThread)
                .execute(() -> {
                    if (expectedPopups.decrementAndGet() == 0) {
                        root.tell("Target.setDiscoverTargets", Map.of("discover", false));
                    }
                });
    }

    /** Closes our tabs and leaves. Those that it cannot reach stay on the ledger. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (own) {
            // On a thread of its own, because a frozen browser blocks whoever writes to it.
            Deadline.after(TIME_TO_CLOSE)
                    .completes(CompletableFuture.runAsync(this::closeTabs, Thread::startVirtualThread));
        } finally {
            transport.disconnect();
            client.shutdownNow();
        }
    }

    private void closeTabs() {
        Deadline deadline = Deadline.after(TIME_TO_CLOSE);
        own.all().forEach(id -> root.tell("Target.closeTarget", Map.of("targetId", id)));
        // Chrome answers before a tab has gone.
        for (String id : own.all()) {
            while (exists(id, deadline)) {
                deadline.pause(Duration.ofMillis(5));
            }
            own.remove(id);
        }
    }

    private boolean exists(String id, Deadline deadline) {
        try {
            return root.call("Target.getTargetInfo", Map.of("targetId", id), deadline)
                    .has("targetInfo");
        } catch (CdpException gone) {
            return false;
        }
    }

    private CompletableFuture<JsonNode> attach(String id) {
        return root.send("Target.attachToTarget", Map.of("targetId", id, "flatten", true));
    }
}
