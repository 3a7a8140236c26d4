package dev.plumbline.browser.network;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Redactor;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A session's traffic and the rules that it is under, on every channel: those of tabs, frames and workers, and those of
 * service and shared workers, which belong to no tab. Thread-safe.
 */
public final class Network {
    private static final int LARGEST_BODY_IN_EVENT = 64 << 10;
    private static final int BODY_BYTES_IN_CHROME = 32 << 20;
    private static final int MOST_ORIGINS = 500;

    /** A busy or sleeping worker takes the rules when it next runs. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Redactor redactor;
    private final RequestLog log = new RequestLog();
    private final Mocks mocks;
    private final Access access;
    private final Interceptor interceptor;
    private final Set<Channel> channels = ConcurrentHashMap.newKeySet();
    private final LinkedHashSet<String> origins = new LinkedHashSet<>();
    private volatile boolean offline;

    public Network(Redactor redactor) {
        this.redactor = redactor;
        mocks = new Mocks(redactor);
        access = new Access(redactor);
        interceptor = new Interceptor(mocks, access, log);
    }

    /** Call it on the reader thread, while the target is still paused. */
    public void follow(Channel channel) {
        log.follow(channel);
        interceptor.follow(channel);
        channel.on(
                "Page.frameNavigated",
                event -> noteOrigin(event.at("/frame/securityOrigin").asString("")));
        channel.tell("Network.enable", Map.of("maxPostDataSize", LARGEST_BODY_IN_EVENT));
        // Otherwise a body is gone with its document, as the answer to a login always is.
        channel.tell(
                "Network.configureDurableMessages",
                Map.of("maxTotalBufferSize", BODY_BYTES_IN_CHROME, "maxResourceBufferSize", Body.LARGEST));
        channels.add(channel);
        channel.onEnd(() -> channels.remove(channel));
        if (offline
                || !interceptor.patterns().isEmpty()
                || !interceptor.screened().isEmpty()) {
            var _ = sendRules(channel);
        }
    }

    public RequestLog log() {
        return log;
    }

    public Disclosure disclosure(boolean showSecrets) {
        return new Disclosure(redactor, access, showSecrets);
    }

    /** A change takes effect with {@link #apply}. */
    public Mocks mocks() {
        return mocks;
    }

    /** A change takes effect with {@link #apply}. */
    public Access access() {
        return access;
    }

    /** Takes effect with {@link #apply}. */
    public void setOffline(boolean newOffline) {
        offline = newOffline;
    }

    /** From now on, no page loads a {@code file:} address that fails the test. */
    public void limitFiles(Predicate<String> allowed, Deadline deadline) {
        interceptor.limitFiles(allowed);
        apply(deadline);
    }

    /** From now on, the screen decides each request that no mock answers. */
    public void screen(Screen screen, Deadline deadline) {
        interceptor.screen(screen);
        channels.forEach(screen::follow);
        if (screen.isActive()) {
            apply(deadline);
        }
    }

    /** Like {@link #apply}, without waiting, so that the reader thread may call it. */
    public void refresh() {
        for (Channel channel : channels) {
            var _ = sendRules(channel);
        }
    }

    /** Sends the present rules to every channel. Requests are paused only while some rule needs that. */
    public void apply(Deadline deadline) {
        var answers = channels.stream().map(this::sendRules).toArray(CompletableFuture<?>[]::new);
        deadline.within(PATIENCE).completes(CompletableFuture.allOf(answers));
    }

    /** Chrome cannot list the origins that have storage, so those that may have are noted. */
    public synchronized void noteOrigin(String url) {
        Origins.of(url).ifPresent(origins::addLast);
        if (origins.size() > MOST_ORIGINS) {
            origins.removeFirst();
        }
    }

    public synchronized List<String> origins() {
        return List.copyOf(origins);
    }

    /** A dedicated worker refuses the Fetch calls: its requests are paused on the channel of its frame. */
    private synchronized CompletableFuture<?> sendRules(Channel channel) {
        var patterns = interceptor.patterns();
        var paused = Stream.concat(patterns.stream(), interceptor.screened().stream())
                .toList();
        return CompletableFuture.allOf(
                paused.isEmpty()
                        ? channel.send("Fetch.disable", Map.of())
                        : channel.send(
                                "Fetch.enable", Map.of("patterns", paused, "handleAuthRequests", !patterns.isEmpty())),
                // An answer from the cache would pass by the rules.
                channel.send("Network.setCacheDisabled", Map.of("cacheDisabled", !patterns.isEmpty())),
                channel.send(
                        "Network.emulateNetworkConditions",
                        Map.of("offline", offline, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1)));
    }
}
