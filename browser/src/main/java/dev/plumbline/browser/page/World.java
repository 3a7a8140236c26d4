package dev.plumbline.browser.page;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.files.TextFiles;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Our isolated script world in one document. The page can neither see nor patch it, and it dies with the document,
 * after which calls throw {@link CdpException}. Used by one command at a time.
 */
public final class World {
    public static final String NAME = "plumbline";

    /** Runs in every new document, before the page's own scripts. */
    static final String EARLY_SCRIPT = script("early");

    /** Runs as early, in the page's own world. */
    static final String TIMERS_SCRIPT = script("timers");

    private static final String SCRIPT = Stream.of(
                    "tree",
                    "roles",
                    "names",
                    "refs",
                    "states",
                    "generated",
                    "outline",
                    "snapshot",
                    "find",
                    "read",
                    "picture",
                    "reach",
                    "click",
                    "fill",
                    "check",
                    "select",
                    "keys",
                    "upload",
                    "drag",
                    "scroll",
                    "guard",
                    "still",
                    "rest")
            .map(World::script)
            .collect(joining("\n", "(() => {'use strict';\n" + EARLY_SCRIPT, "})()"));

    private final Frame frame;
    private final Channel channel;
    private final int contextId;
    private final String uniqueId;
    private final Discovery discovery = new Discovery(this);
    private boolean installed;

    World(Frame frame, Channel channel, JsonNode context) {
        this.frame = frame;
        this.channel = channel;
        contextId = context.path("id").asInt();
        uniqueId = context.path("uniqueId").asString();
    }

    public Frame frame() {
        return frame;
    }

    public Channel channel() {
        return channel;
    }

    public Discovery discovery() {
        return discovery;
    }

    public boolean isAlive() {
        return frame.holds(this);
    }

    /** Calls a function that the page scripts expose. Arguments and result travel as JSON. */
    public JsonNode call(String function, Deadline deadline, Object... arguments) {
        return deadline.await(send(function, arguments));
    }

    public CompletableFuture<JsonNode> send(String function, Object... arguments) {
        var values = Arrays.stream(arguments).map(value -> Map.of("value", value));
        return invoke(function, values.toList(), Map.of("returnByValue", true))
                .thenApply(result -> result.path("value"));
    }

    /** An object id for the element in the page's own world, which the caller releases. Empty if the ref is stale. */
    public Optional<String> handleInPage(long ref, Deadline deadline) {
        return nodeOf(ref, deadline)
                .map(node -> channel.call("DOM.resolveNode", Map.of("backendNodeId", node), deadline)
                        .at("/object/objectId")
                        .asString());
    }

    /** The element's {@code backendNodeId}. Empty if the ref is stale. */
    public Optional<Integer> nodeOf(long ref, Deadline deadline) {
        JsonNode ours = deadline.await(invoke("element", List.of(Map.of("value", ref)), Map.of()));
        if (!ours.has("objectId")) {
            return Optional.empty();
        }
        var object = Map.of("objectId", ours.path("objectId"));
        var described = channel.send("DOM.describeNode", object);
        channel.tell("Runtime.releaseObject", object);
        return Optional.of(deadline.await(described).at("/node/backendNodeId").asInt());
    }

    /** Like {@link #call}, with the node of a {@code backendNodeId} as the first argument. */
    public JsonNode callWithNode(String function, int node, Deadline deadline, Object... more) {
        JsonNode resolved = channel.call(
                "DOM.resolveNode", Map.of("backendNodeId", node, "executionContextId", contextId), deadline);
        var object = Map.of("objectId", resolved.at("/object/objectId"));
        var arguments = Stream.concat(Stream.of(object), Arrays.stream(more).map(value -> Map.of("value", value)));
        var answer = invoke(function, arguments.toList(), Map.of("returnByValue", true));
        channel.tell("Runtime.releaseObject", object);
        return deadline.await(answer).path("value");
    }

    /** Takes the protocol's {@code CallArgument}s and further parameters, and gives its {@code RemoteObject}. */
    CompletableFuture<JsonNode> invoke(String function, List<?> arguments, Map<String, ?> options) {
        if (!installed) {
            installed = true;
            channel.tell("Runtime.evaluate", Map.of("expression", SCRIPT, "uniqueContextId", uniqueId));
        }
        Map<String, Object> parameters = new HashMap<>(options);
        parameters.put("functionDeclaration", "(...values) => plumb." + function + "(...values)");
        parameters.put("uniqueContextId", uniqueId);
        parameters.put("arguments", arguments);
        parameters.put("awaitPromise", true);
        return channel.send("Runtime.callFunctionOn", parameters).thenApply(reply -> {
            if (reply.has("exceptionDetails")) {
                throw new IllegalStateException(function + " failed in the page: "
                        + reply.at("/result/description").asString(""));
            }
            return reply.path("result");
        });
    }

    int contextId() {
        return contextId;
    }

    String uniqueId() {
        return uniqueId;
    }

    private static String script(String name) {
        return TextFiles.resource(World.class, name + ".js");
    }
}
