package dev.plumbline.browser.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.browser.network.Body;
import dev.plumbline.browser.network.Disclosure;
import dev.plumbline.browser.network.Exchange;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The rows of a recording, as the requests and WebSocket frames come. Thread-safe. */
final class Tape {
    /** Past these, only writes and expected requests are taken, up to twice as much. */
    private static final int MOST_ROWS = 500;

    private static final long MOST_BYTES = 4 << 20;

    private static final Set<String> READING = Set.of("GET", "HEAD", "OPTIONS");
    private static final Set<String> REPORTS = Set.of("ping", "cspviolationreport");

    /** By the address: a response's type is not known while it is pending, and says nothing of what the request did. */
    private static final Pattern ASSET = Pattern.compile(
            "(?is)blob:.*|[^?#]*\\.(m?js|css|map|png|jpe?g|gif|webp|avif|svg|ico|woff2?|[ot]tf|wasm|mp[34]|webm)([?#].*)?");

    private static final int TEXT_FRAME = 1;
    private static final Disclosure.Message NOTHING = new Disclosure.Message(List.of(), new Body(0, "", null, null));

    private static final class Entry {
        final int id;
        final boolean wanted;
        volatile Exchange latest;

        @Nullable
        Exchange seen;

        Entry(int id, boolean wanted, Exchange latest) {
            this.id = id;
            this.wanted = wanted;
            this.latest = latest;
        }
    }

    private final Page.Shared shared;
    private final Expectation expectation;
    private final Runnable changed;
    private final Map<Long, Entry> entries = new ConcurrentHashMap<>();
    private final Map<Integer, Take.Row> rows = new ConcurrentSkipListMap<>();
    private final AtomicInteger lastId = new AtomicInteger();
    private final AtomicInteger assets = new AtomicInteger();
    private final AtomicInteger overflow = new AtomicInteger();
    private final AtomicLong bytes = new AtomicLong();

    Tape(Page.Shared shared, Expectation expectation, Runnable changed) {
        this.shared = shared;
        this.expectation = expectation;
        this.changed = changed;
    }

    /** Reader thread only, like {@link #update} and {@link #addFrame}. */
    void add(Exchange exchange) {
        boolean wanted = !READING.contains(exchange.method()) || expectation.names(exchange.method(), exchange.url());
        if (!wanted && ASSET.matcher(exchange.url()).matches()) {
            assets.incrementAndGet();
        } else if (hasRoom(wanted)) {
            entries.put(exchange.id(), new Entry(lastId.incrementAndGet(), wanted, exchange));
        }
        changed.run();
    }

    void update(Exchange exchange) {
        Entry entry = entries.get(exchange.id());
        if (entry != null) {
            entry.latest = exchange;
            changed.run();
        }
    }

    /** {@code frame} is the protocol's {@code WebSocketFrame}. */
    void addFrame(String url, boolean sent, JsonNode frame) {
        if (hasRoom(sent)) {
            String payload = frame.path("payloadData").asString("");
            Body body = frame.path("opcode").asInt(0) == TEXT_FRAME
                    ? new Body(payload.getBytes(UTF_8).length, shared.redactor().maskData(payload), null, null)
                    : new Body(Base64.getDecoder().decode(payload).length, null, payload, null);
            var message = new Disclosure.Message(List.of(), withinBudget(body, sent));
            String method = sent ? "SEND" : "RECEIVE";
            var line = new Take.Line(
                    lastId.incrementAndGet(),
                    expectation.marks(method, url, sent),
                    sent,
                    Instant.now().toString(),
                    method,
                    shared.redactor().maskData(url),
                    "websocket",
                    "frame");
            rows.put(
                    line.id(),
                    new Take.Row(
                            line, new Disclosure.Detail(sent ? message : NOTHING, sent ? NOTHING : message), null));
        }
        changed.run();
    }

    /** Asks Chrome for the bodies that are new, since it forgets them with their tab. */
    synchronized Take take(String session, Take.State state) {
        for (Entry entry : entries.values()) {
            Exchange exchange = entry.latest;
            Take.Row earlier = rows.get(entry.id);
            if (earlier == null || !exchange.equals(entry.seen)) {
                rows.put(entry.id, row(entry, exchange, earlier));
                // While a dialog is open, no body is handed over.
                entry.seen = exchange.channel().isHeld() ? null : exchange;
            }
        }
        return new Take(Take.VERSION, session, state, List.copyOf(rows.values()), assets.get(), overflow.get());
    }

    private Take.Row row(Entry entry, Exchange exchange, Take.@Nullable Row earlier) {
        Disclosure masking = shared.network().disclosure(false);
        Disclosure.Detail exact =
                shared.network().disclosure(true).detail(exchange, Deadline.after(Duration.ofSeconds(10)));
        Disclosure.Detail shown = masking.detail(
                exchange, exact.request().body(), exact.response().body());
        Disclosure.Summary summary = masking.summary(exchange, Integer.MAX_VALUE);
        boolean write = !READING.contains(exchange.method());
        boolean marked =
                expectation.marks(exchange.method(), exchange.url(), write && !REPORTS.contains(summary.type()));
        var line = new Take.Line(
                entry.id,
                marked,
                write,
                exchange.time().toString(),
                summary.method(),
                summary.url(),
                summary.type(),
                summary.outcome());
        var detail = new Disclosure.Detail(
                kept(
                        shown.request(),
                        earlier == null ? NOTHING : earlier.detail().request(),
                        entry.wanted),
                kept(
                        shown.response(),
                        earlier == null ? NOTHING : earlier.detail().response(),
                        entry.wanted));
        Replay replay = exact.request().body().absent() != null && earlier != null
                ? earlier.replay()
                : Replay.of(exchange, summary.type(), exact.request()).orElse(null);
        return new Take.Row(
                line, detail, entry.wanted && detail.request().body().absent() == null ? replay : null);
    }

    private Disclosure.Message kept(Disclosure.Message now, Disclosure.Message before, boolean wanted) {
        long known = before.body().absent() == null ? before.body().size() : 0;
        if (now.body().absent() != null && known > 0) {
            return new Disclosure.Message(now.headers(), before.body());
        }
        bytes.addAndGet(-known);
        return new Disclosure.Message(now.headers(), withinBudget(now.body(), wanted));
    }

    private Body withinBudget(Body body, boolean wanted) {
        if (body.absent() == null && bytes.addAndGet(body.size()) > (wanted ? 2 : 1) * MOST_BYTES) {
            bytes.addAndGet(-body.size());
            return new Body(body.size(), null, null, "the recording is full");
        }
        return body;
    }

    private boolean hasRoom(boolean wanted) {
        boolean room = lastId.get() < (wanted ? 2 : 1) * MOST_ROWS;
        if (!room) {
            overflow.incrementAndGet();
        }
        return room;
    }
}
