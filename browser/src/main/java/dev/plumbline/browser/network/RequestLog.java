package dev.plumbline.browser.network;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.PlumbException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The latest requests of a session, within fixed bounds. Response bodies stay in Chrome. Thread-safe. */
public final class RequestLog {
    static final int RECENT_BYTES = 2 << 20;
    static final int OLDER_FAILURE_BYTES = 512 << 10;

    /** Chains by request id, oldest first. */
    private static final class Shelf {
        final LinkedHashMap<String, Chain> chains = new LinkedHashMap<>();
        long weight;

        void put(String id, Chain chain) {
            chains.put(id, chain);
            weight += chain.weight();
        }

        void trim(int limit, BiConsumer<String, Chain> dropped) {
            while (weight > limit) {
                Map.Entry<String, Chain> oldest = chains.pollFirstEntry();
                weight -= oldest.getValue().weight();
                dropped.accept(oldest.getKey(), oldest.getValue());
            }
        }
    }

    /** {@code dropped} counts the requests that were made in the same time and are no longer kept. */
    public record Kept(List<Exchange> exchanges, long dropped) {}

    /** Hears of requests as they go on, on the reader thread. */
    public interface Watcher {
        void started(Exchange exchange);

        void changed(Exchange exchange);
    }

    private @Nullable Watcher watcher;

    private final Shelf recent = new Shelf();

    /** Apart, so that a busy page cannot push its failures out. */
    private final Shelf olderFailures = new Shelf();

    private long lastId;
    private long lastIdBeforeGoto;

    void follow(Channel channel) {
        channel.on("Network.requestWillBeSent", event -> started(event, channel));
        channel.on("Network.requestWillBeSentExtraInfo", event -> open(id(event), chain -> chain.sentOnWire(event)));
        channel.on("Network.responseReceivedExtraInfo", event -> open(id(event), chain -> chain.receivedOnWire(event)));
        channel.on("Network.responseReceived", event -> update(id(event), chain -> chain.answered(event)));
        channel.on("Network.dataReceived", event -> update(id(event), chain -> chain.received(event, channel)));
        for (String end : List.of("Network.loadingFinished", "Network.loadingFailed")) {
            channel.on(end, event -> update(id(event), chain -> chain.ended(event, channel)));
        }
    }

    /** There is one at a time; null ends its watch. */
    public synchronized void watch(@Nullable Watcher newWatcher) {
        watcher = newWatcher;
    }

    public synchronized void noteGoto() {
        lastIdBeforeGoto = lastId;
    }

    public synchronized Kept sinceGoto() {
        return after(lastIdBeforeGoto);
    }

    public Kept all() {
        return after(0);
    }

    public synchronized Exchange get(long id) {
        return all().exchanges().stream()
                .filter(exchange -> exchange.id() == id)
                .findFirst()
                .orElseThrow(() -> new PlumbException(
                        "BROWSER_REQUEST_UNKNOWN",
                        id > 0 && id <= lastId
                                ? "Request " + id + " has left the log, which keeps only the latest."
                                : "There is no request " + id + ".",
                        "Take a number from 'plumb browser requests --all'."));
    }

    void mocked(String requestId, String url) {
        open(requestId, chain -> chain.mocked(url));
    }

    private synchronized Kept after(long id) {
        List<Exchange> exchanges = Stream.concat(
                        olderFailures.chains.values().stream(), recent.chains.values().stream())
                .flatMap(chain -> chain.exchanges().stream())
                .filter(exchange -> exchange.id() > id)
                .sorted(Comparator.comparingLong(Exchange::id))
                .toList();
        return new Kept(exchanges, lastId - id - exchanges.size());
    }

    private synchronized void started(JsonNode event, Channel channel) {
        if (!Requests.isNoise(event)) {
            long id = ++lastId;
            open(id(event), chain -> {
                chain.started(id, event, channel);
                if (watcher != null) {
                    watcher.started(chain.exchanges().getLast());
                }
            });
        }
    }

    /** For the events that can be a request's first. */
    private synchronized void open(String id, Consumer<Chain> change) {
        if (!recent.chains.containsKey(id)) {
            recent.put(id, new Chain());
        }
        update(id, change);
    }

    private synchronized void update(String id, Consumer<Chain> change) {
        Chain chain = recent.chains.get(id);
        if (chain != null) {
            recent.weight -= chain.weight();
            change.accept(chain);
            recent.weight += chain.weight();
            if (watcher != null) {
                chain.exchanges().forEach(watcher::changed);
            }
            recent.trim(RECENT_BYTES, this::keepIfFailed);
        }
    }

    private void keepIfFailed(String id, Chain chain) {
        if (chain.hasFailure() && !olderFailures.chains.containsKey(id)) {
            olderFailures.put(id, chain);
            olderFailures.trim(OLDER_FAILURE_BYTES, (_, _) -> {});
        }
    }

    private static String id(JsonNode event) {
        return event.path("requestId").asString("");
    }
}
