package dev.plumbline.browser.guard;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.network.Origins;
import dev.plumbline.browser.network.Paused;
import dev.plumbline.browser.network.Screen;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Setups;
import dev.plumbline.core.Deadline;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The network's end of the stop rules. A request that crosses a boundary stays paused in Chrome, so that what a person
 * approves is sent as it was, idempotency key and all. Thread-safe.
 */
final class Checkpoint implements Screen {
    /** How long after an approved control its requests may come, as with a card that is first turned into a token. */
    private static final Duration PASS_LIFETIME = Duration.ofSeconds(30);

    private static final int MOST_HELD = 100;

    record Held(Paused request, Stop stop) {}

    private record Pass(Reason reason, Deadline lifetime) {}

    private final Page.Shared shared;
    private final Territory territory;
    private final Supplier<Rules> rules;
    private final Consents consents;
    private final Deque<Held> held = new ArrayDeque<>();
    private volatile boolean active;
    private Runnable alarm = () -> {};
    private @Nullable Pass pass;
    private String lastApproved = "";
    private boolean suspicious;
    private boolean handedOver;

    Checkpoint(Page.Shared shared, Territory territory, Supplier<Rules> rules, Consents consents) {
        this.shared = shared;
        this.territory = territory;
        this.rules = rules;
        this.consents = consents;
        active = territory.everywhere();
    }

    @Override
    public void follow(Channel channel) {
        if (territory.everywhere()) {
            // The user's service workers are not ours to pause, so our tabs go without them.
            channel.tell("Network.setBypassServiceWorker", Map.of("bypass", true));
        }
        channel.on("Network.requestWillBeSent", event -> {
            if (!active && event.path("type").asString("").equals("Document")) {
                wakeFor(
                        channel,
                        event.path("frameId").asString(""),
                        event.at("/request/url").asString(""));
            }
        });
        channel.on(
                "Page.frameNavigated",
                event -> wakeFor(
                        channel,
                        event.at("/frame/id").asString(""),
                        event.at("/frame/url").asString("")));
        channel.on("Page.javascriptDialogOpening", event -> {
            if (active
                    && !event.path("type").asString("").equals("alert")
                    && warns(event.path("message").asString(""))) {
                suspect();
            }
        });
    }

    @Override
    public boolean isActive() {
        return active;
    }

    @Override
    public synchronized void examine(Paused request) {
        if (!lastApproved.isEmpty() && request.previousHop().equals(lastApproved)) {
            var _ = release(request);
            return;
        }
        Optional<Stop> stop = !active || handedOver || !isGuarded(request)
                ? Optional.empty()
                : new Writes(rules.get())
                        .judge(request, suspicious)
                        .filter(reason -> pass == null
                                || pass.lifetime().isExpired()
                                || !pass.reason().covers(reason))
                        .map(reason -> Writes.describe(reason, request, shared.redactor()));
        if (stop.isEmpty()) {
            var _ = request.send();
        } else if (consents.spend(stop.get())) {
            var _ = release(request);
        } else if (held.size() < MOST_HELD) {
            request.park();
            held.add(new Held(request, stop.get()));
            alarm.run();
        } else {
            request.refuse();
        }
    }

    /** {@code newAlarm} is run when a request is held. A person's turn at the window ends here. */
    synchronized void watch(Runnable newAlarm) {
        alarm = newAlarm;
        handedOver = false;
    }

    synchronized void unwatch() {
        alarm = () -> {};
    }

    /** A person is at the window until the next command, and what they send is their own affair. */
    synchronized void handOver() {
        handedOver = true;
    }

    /** Lets through what an approved control sends. */
    synchronized void allow(Reason reason) {
        pass = new Pass(reason, Deadline.after(PASS_LIFETIME));
    }

    /** From now on a request is held unless it looks harmless. */
    synchronized void suspect() {
        suspicious = true;
    }

    synchronized void relax() {
        suspicious = false;
    }

    /** For a new action: nothing that an earlier one sent or was allowed carries over. */
    synchronized void reset() {
        held.forEach(each -> each.request().refuse());
        held.clear();
        pass = null;
        suspicious = false;
    }

    synchronized Optional<Held> first() {
        held.removeIf(each -> !each.request().channel().isOpen());
        return Optional.ofNullable(held.peek());
    }

    synchronized boolean holdsNavigation() {
        return held.stream().anyMatch(each -> each.request().isNavigation());
    }

    synchronized CompletableFuture<JsonNode> release(Paused request) {
        held.removeIf(each -> each.request().equals(request));
        lastApproved = request.id();
        return request.send();
    }

    private boolean warns(String message) {
        Wording words = Wording.of(message);
        return Stream.of(Rules.Place.CONTROLS, Rules.Place.NEAR)
                .flatMap(place -> rules.get().all.reasons(place, words))
                .anyMatch(Reason::isApprovable);
    }

    /** Requests are paused only once a tab has left the app under test, which until then runs as with no guard. */
    private void wakeFor(Channel channel, String frameId, String url) {
        if (!active
                && territory.holds(url)
                && tabOf(channel)
                        .filter(tab -> tab.mainFrame().id().equals(frameId))
                        .isPresent()) {
            active = true;
            shared.network().refresh();
        }
    }

    /** A request belongs to the site that its tab shows. A service worker and a new tab show none. */
    private boolean isGuarded(Paused request) {
        return territory.holds(tabOf(request.channel())
                .map(tab -> tab.mainFrame().url())
                .filter(url -> Origins.of(url).isPresent())
                .orElse(request.url()));
    }

    private Optional<Page> tabOf(Channel channel) {
        return shared.setups().parts().stream()
                .filter(part -> part.channel().equals(channel))
                .map(Setups.Part::page)
                .findFirst();
    }
}
