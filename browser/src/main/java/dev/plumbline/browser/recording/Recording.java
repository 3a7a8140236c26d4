package dev.plumbline.browser.recording;

import dev.plumbline.browser.act.Navigation;
import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.network.Exchange;
import dev.plumbline.browser.network.RequestLog;
import dev.plumbline.browser.page.Device;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Setups;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * One demonstration, from the opening of its tab to the closing. Events only note what happened; one thread of its own
 * fetches bodies, saves them and ends it. Thread-safe.
 */
final class Recording implements RequestLog.Watcher {
    private static final String SETUP = "recording";

    /** Also the rest between two saves. */
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(20);

    private final Browser browser;
    private final String session;
    private final Consumer<Take> store;
    private final Tape tape;
    private final Bar bar;
    private final Set<Page> earlierTabs;
    private final Set<Page> tabs = ConcurrentHashMap.newKeySet();
    private final Set<Channel> foreign = ConcurrentHashMap.newKeySet();
    private final AtomicReference<Take.State> state = new AtomicReference<>(Take.State.NOT_STARTED);
    private final AtomicReference<CompletableFuture<Boolean>> changed =
            new AtomicReference<>(new CompletableFuture<>());
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile boolean ending;

    Recording(Browser browser, String session, String task, Expectation expectation, Consumer<Take> store) {
        this.browser = browser;
        this.session = session;
        this.store = store;
        tape = new Tape(browser.shared(), expectation, this::wake);
        bar = new Bar(task, this::pressed);
        earlierTabs = browser.tabs().all().stream().map(View::page).collect(Collectors.toSet());
    }

    /** Opens the page in front, and leaves the session to the person. It has ended if this fails. */
    void begin(String url, Duration lifetime, Deadline deadline) {
        Thread.startVirtualThread(() -> keep(Deadline.after(lifetime)));
        try {
            browser.shared().network().log().watch(this);
            browser.shared().setups().set(SETUP, this::follow, deadline);
            View tab = browser.tabs().open(deadline);
            tab.page().channel().onEnd(() -> end(Take.State.INTERRUPTED));
            tab.page().awaitReady(deadline);
            browser.tabs().switchTo(tab);
            browser.shared()
                    .guard()
                    .lend(
                            new PlumbException(
                                    Recordings.BUSY,
                                    "A person is recording in this session.",
                                    "Wait with 'plumb browser record read --wait 60000', or end it with 'plumb browser record stop'."));
            if (!state.get().isOpen()) {
                browser.shared().guard().takeBack();
            }
            Navigation.go(tab.page(), url, deadline);
        } catch (RuntimeException e) {
            stop();
            throw e;
        }
    }

    Take.State state() {
        return state.get();
    }

    Take take() {
        return tape.take(session, state.get());
    }

    CompletableFuture<Boolean> ended() {
        return ended;
    }

    /** Returns once it is saved and its tabs are closed. */
    void stop() {
        end(Take.State.STOPPED);
        Deadline.unlimited(new Cancellation()).await(ended);
    }

    @Override
    public void started(Exchange exchange) {
        if (isRolling() && !foreign.contains(exchange.channel())) {
            tape.add(exchange);
        }
    }

    /** Also after Finish, for a response that was still to come. */
    @Override
    public void changed(Exchange exchange) {
        tape.update(exchange);
    }

    private CompletableFuture<?> follow(Setups.Part part) {
        if (earlierTabs.contains(part.page())) {
            foreign.add(part.channel());
        } else if (state.get().isOpen()) {
            tabs.add(part.page());
            followSockets(part.channel());
            if (part.kind() == Setups.Kind.TAB) {
                Device.leave(part.channel());
                return bar.addTo(part.channel());
            }
        }
        return CompletableFuture.completedFuture(true);
    }

    private void followSockets(Channel channel) {
        Map<String, String> urls = new HashMap<>();
        channel.on(
                "Network.webSocketCreated",
                event -> urls.put(
                        event.path("requestId").asString(""), event.path("url").asString("")));
        for (boolean sent : List.of(true, false)) {
            channel.on(sent ? "Network.webSocketFrameSent" : "Network.webSocketFrameReceived", event -> {
                if (isRolling()) {
                    tape.addFrame(
                            urls.getOrDefault(event.path("requestId").asString(""), ""), sent, event.path("response"));
                }
            });
        }
    }

    private void pressed(String button) {
        if (button.equals("start")) {
            state.compareAndSet(Take.State.NOT_STARTED, Take.State.RECORDING);
        } else if (button.equals("finish") && isRolling()) {
            browser.shared().guard().takeBack();
            state.compareAndSet(Take.State.RECORDING, Take.State.FINISHED);
        }
        wake();
    }

    private boolean isRolling() {
        return state.get() == Take.State.RECORDING;
    }

    private void end(Take.State how) {
        state.updateAndGet(now -> now.isOpen() ? how : now);
        ending = true;
        wake();
    }

    private void wake() {
        changed.get().complete(true);
    }

    private void keep(Deadline lifetime) {
        try {
            for (boolean last = false; !last; ) {
                var next = new CompletableFuture<Boolean>();
                changed.set(next);
                last = ending;
                Take take = take();
                bar.show(take.state(), take.rows().size());
                store.accept(take);
                if (!last && (!lifetime.completes(next) || lifetime.isExpired())) {
                    end(Take.State.EXPIRED);
                }
                LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            }
        } catch (RuntimeException e) {
            end(Take.State.INTERRUPTED);
            clearAway();
            ended.completeExceptionally(e);
            return;
        }
        clearAway();
        ended.complete(true);
    }

    private void clearAway() {
        browser.shared().network().log().watch(null);
        browser.shared().setups().remove(SETUP);
        browser.tabs().all().stream().filter(tab -> tabs.contains(tab.page())).forEach(browser.tabs()::close);
        browser.shared().guard().takeBack();
    }
}
