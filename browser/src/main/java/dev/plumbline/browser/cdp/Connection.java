package dev.plumbline.browser.cdp;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/**
 * One DevTools connection, shared by the flat sessions of all its targets.
 *
 * <p>A call is written by the thread that makes it and completed by the one reader thread: a single hand-off.
 * Listeners run on the reader thread too, so whoever holds a reply also sees the effect of every earlier event. In
 * return a listener must never wait; it may send.
 */
public final class Connection {
    public static final String CRASHED = "BROWSER_CRASHED";

    private final Transport transport;
    private final AtomicInteger lastId = new AtomicInteger();
    private final Map<String, Channel> channels = new ConcurrentHashMap<>();
    private final Channel root = new Channel(this, "");

    private Connection(Transport transport) {
        this.transport = transport;
        channels.put("", root);
    }

    /** The browser's own channel. Those of tabs and frames come from {@link Channel#onAttached}. */
    public static Channel open(Transport transport) {
        var connection = new Connection(transport);
        Thread.ofPlatform().daemon().name("devtools-reader").start(connection::read);
        return connection.root;
    }

    static PlumbException crashed(String what) {
        return new PlumbException(
                CRASHED, what + " crashed or was closed.", "Open the page again with 'plumb browser goto URL'.");
    }

    int nextId() {
        return lastId.incrementAndGet();
    }

    void write(Object message) {
        try {
            transport.send(Json.MAPPER.writeValueAsBytes(message));
        } catch (IOException e) {
            disconnect();
        }
    }

    Channel attach(String sessionId) {
        return channels.computeIfAbsent(sessionId, id -> new Channel(this, id));
    }

    void forget(String sessionId) {
        channels.remove(sessionId);
    }

    private void read() {
        try {
            for (byte[] bytes = transport.receive(); bytes != null; bytes = transport.receive()) {
                JsonNode message = Json.MAPPER.readTree(bytes);
                Channel channel = channels.get(message.path("sessionId").asString(""));
                if (channel != null) {
                    channel.receive(message);
                }
            }
        } catch (IOException e) {
            // A broken pipe says the same as its end: the browser has gone.
        } finally {
            disconnect();
        }
    }

    private void disconnect() {
        // The root first, so that whoever is woken by a tab's failure finds the whole browser gone.
        root.fail(crashed("The browser"));
        channels.values().forEach(channel -> channel.fail(crashed("The browser")));
    }
}
