package dev.plumbline.browser.cdp;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.data.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The protocol session of one target: the browser, a tab, an out-of-process frame or a worker. Thread-safe. */
public final class Channel {
    private final Connection connection;
    private final String sessionId;
    private final Map<Integer, CompletableFuture<JsonNode>> pending = new ConcurrentHashMap<>();
    private final Set<Integer> inputs = ConcurrentHashMap.newKeySet();
    private final Map<String, List<Consumer<JsonNode>>> listeners = new ConcurrentHashMap<>();
    private final Map<String, Channel> children = new ConcurrentHashMap<>();
    private final Cancellation ended = new Cancellation();
    private volatile @Nullable RuntimeException failure;
    private volatile @Nullable RuntimeException obstacle;

    Channel(Connection connection, String sessionId) {
        this.connection = connection;
        this.sessionId = sessionId;
        on("Target.detachedFromTarget", event -> {
            Channel child = children.remove(event.path("sessionId").asString(""));
            if (child != null) {
                child.detach();
            }
        });
    }

    /** Sends at once and does not wait, so that calls can be pipelined. */
    public CompletableFuture<JsonNode> send(String method, Map<String, ?> parameters) {
        int id = connection.nextId();
        var reply = new CompletableFuture<JsonNode>();
        pending.put(id, reply);
        boolean input = method.startsWith("Input.");
        if (input && !isHeld()) {
            inputs.add(id);
            var _ = reply.whenComplete((_, _) -> inputs.remove(id));
        }
        RuntimeException known = failure;
        if (known != null) {
            fail(known);
        } else if (input && isHeld()) {
            // Not written: it would reach whatever the page shows afterwards.
            abandonCalls();
        } else if (sessionId.isEmpty()) {
            connection.write(Map.of("id", id, "method", method, "params", parameters));
        } else {
            connection.write(Map.of("id", id, "method", method, "params", parameters, "sessionId", sessionId));
        }
        if (isHeld()) {
            abandonCalls();
        }
        return reply;
    }

    public JsonNode call(String method, Map<String, ?> parameters, Deadline deadline) {
        return deadline.await(send(method, parameters));
    }

    /** For calls whose outcome a later call or event shows. */
    public void tell(String method, Map<String, ?> parameters) {
        var _ = send(method, parameters);
    }

    /** The listener runs on the reader thread and must not wait. */
    public void on(String event, Consumer<JsonNode> listener) {
        listeners.computeIfAbsent(event, _ -> new CopyOnWriteArrayList<>()).add(listener);
    }

    /** The next such event. Cancel it to stop listening. */
    public CompletableFuture<JsonNode> next(String event) {
        var first = new CompletableFuture<JsonNode>();
        Consumer<JsonNode> listener = first::complete;
        on(event, listener);
        var _ = first.whenComplete(
                (_, _) -> requireNonNull(listeners.get(event)).remove(listener));
        return first;
    }

    /**
     * Attaches to each target of these types that this one has or gets. The listener receives its channel and its
     * {@code TargetInfo} while it is still paused, so nothing that it does is missed.
     */
    public void onAttached(List<String> types, BiConsumer<Channel, JsonNode> listener) {
        onAttached(listener);
        var filter = types.stream().map(type -> Map.of("type", type)).toList();
        tell(
                "Target.setAutoAttach",
                Map.of("autoAttach", true, "waitForDebuggerOnStart", true, "flatten", true, "filter", filter));
    }

    /** Only for the targets that the caller attaches to itself, which are not paused. */
    public void onAttached(BiConsumer<Channel, JsonNode> listener) {
        on("Target.attachedToTarget", event -> {
            Channel child = connection.attach(event.path("sessionId").asString(""));
            children.put(child.sessionId, child);
            listener.accept(child, event.path("targetInfo"));
            child.tell("Runtime.runIfWaitingForDebugger", Map.of());
        });
    }

    /** Runs once when the target closes, crashes or is disconnected. */
    public void onEnd(Runnable listener) {
        var _ = ended.onCancel(listener);
    }

    public boolean isOpen() {
        return failure == null;
    }

    /** Whether it ended because its target was closed, and not by a crash. */
    public boolean wasClosed() {
        return failure instanceof CdpException;
    }

    /**
     * While the target cannot answer, calls fail at once with {@link CdpException}, although all but input still reach
     * it, and {@link #check} throws the reason. Input that is under way counts as delivered. Null ends the hold.
     */
    public void hold(@Nullable RuntimeException reason) {
        obstacle = reason;
        if (reason != null) {
            inputs.forEach(id -> receive(Json.object().put("id", id)));
            abandonCalls();
        }
    }

    public boolean isHeld() {
        return obstacle != null;
    }

    /** Throws what ended or holds the channel, if anything does. */
    public void check() {
        RuntimeException known = failure != null ? failure : obstacle;
        if (known != null) {
            throw known;
        }
    }

    /** Chrome never answers the calls of a crashed renderer, so they are failed here. */
    public void failOnCrash() {
        on("Inspector.targetCrashed", _ -> fail(Connection.crashed("The page")));
    }

    void receive(JsonNode message) {
        if (!message.has("id")) {
            listeners
                    .getOrDefault(message.path("method").asString(""), List.of())
                    .forEach(listener -> listener.accept(message.path("params")));
            return;
        }
        CompletableFuture<JsonNode> reply = pending.remove(message.path("id").asInt());
        if (reply != null && message.has("error")) {
            reply.completeExceptionally(
                    new CdpException(message.at("/error/message").asString("")));
        } else if (reply != null) {
            reply.complete(message.path("result"));
        }
    }

    void fail(RuntimeException cause) {
        failure = cause;
        // Listeners first, so that a command woken by its call's failure finds what they have noted.
        ended.cancel();
        failCalls(cause);
    }

    private void abandonCalls() {
        failCalls(new CdpException("The page cannot answer now"));
    }

    private void failCalls(RuntimeException cause) {
        pending.values().removeIf(reply -> {
            reply.completeExceptionally(cause);
            return true;
        });
    }

    private void detach() {
        connection.forget(sessionId);
        children.values().forEach(Channel::detach);
        fail(new CdpException("The tab or frame was closed"));
    }
}
