package dev.plumbline.browser.page;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.core.Deadline;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Tells a world's scripts what no script can find out: which elements have click listeners, which hold a closed shadow
 * root, and which frame each iframe shows. Every node is handed over once.
 */
public final class Discovery {
    private static final Set<String> PRESSES =
            Set.of("click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup");
    private static final String GROUP = "plumbline-discovery";

    /** The one way to learn of many elements' closed roots in a single call. */
    private static final Map<String, ?> WITH_SHADOW_ROOTS = Map.of(
            "objectGroup",
            GROUP,
            "serializationOptions",
            Map.of(
                    "serialization",
                    "deep",
                    "additionalParameters",
                    Map.of("includeShadowTree", "all", "maxNodeDepth", 0)));

    private final World world;
    private final Set<String> knownFrames = new HashSet<>();
    private Set<Integer> knownListeners = Set.of();
    private @Nullable String documentId;

    Discovery(World world) {
        this.world = world;
    }

    public void findListeners(Deadline deadline) {
        if (documentId == null) {
            documentId = pagesOwnDocument(deadline);
        }
        Set<Integer> nodes = world.channel()
                .call(
                        "DOMDebugger.getEventListeners",
                        Map.of("objectId", documentId, "depth", -1, "pierce", true),
                        deadline)
                .path("listeners")
                .valueStream()
                .filter(listener -> PRESSES.contains(listener.path("type").asString("")))
                .map(listener -> listener.path("backendNodeId").asInt(0))
                .collect(Collectors.toSet());
        handOver("noteListeners", nodes.stream().filter(node -> !knownListeners.contains(node)), deadline);
        knownListeners = nodes;
    }

    public void findFrames(Deadline deadline) {
        for (Frame child : world.frame().children()) {
            if (!knownFrames.contains(child.id())) {
                try {
                    int owner = world.channel()
                            .call("DOM.getFrameOwner", Map.of("frameId", child.id()), deadline)
                            .path("backendNodeId")
                            .asInt();
                    handOver("noteFrame", Stream.of(owner), deadline, child.id());
                    knownFrames.add(child.id());
                } catch (CdpException e) {
                    // The frame was removed meanwhile.
                }
            }
        }
    }

    /** Examines the elements that the last script suspected of a closed shadow root, and says whether any has one. */
    public boolean findClosedRoots(Deadline deadline) {
        List<Integer> roots = deadline.await(world.invoke("takeSuspects", List.of(), WITH_SHADOW_ROOTS))
                .at("/deepSerializedValue/value")
                .valueStream()
                .map(element ->
                        element.at("/value/shadowRoot/value/backendNodeId").asInt(0))
                .filter(node -> node != 0)
                .toList();
        handOver("noteRoots", roots.stream(), deadline);
        return !roots.isEmpty();
    }

    /**
     * Listeners must be asked for through the page's own world. Asked through ours, Chrome 156 can leave the page's
     * wrappers of the listening nodes in our world, where they equal none of ours and can crash the renderer.
     */
    private String pagesOwnDocument(Deadline deadline) {
        JsonNode node = deadline.await(world.invoke("document", List.of(), WITH_SHADOW_ROOTS))
                .at("/deepSerializedValue/value/backendNodeId");
        return world.channel()
                .call("DOM.resolveNode", Map.of("backendNodeId", node), deadline)
                .at("/object/objectId")
                .asString();
    }

    private void handOver(String function, Stream<Integer> nodes, Deadline deadline, String... leading) {
        var resolving = nodes.map(this::resolve).toList();
        if (resolving.isEmpty()) {
            return;
        }
        var objects = resolving.stream()
                .map(deadline::await)
                .filter(id -> !id.isEmpty())
                .map(id -> Map.of("objectId", id));
        var arguments = Stream.concat(Arrays.stream(leading).map(value -> Map.of("value", value)), objects);
        // Not awaited: the next call is queued behind it.
        var _ = world.invoke(function, arguments.toList(), Map.of());
        world.channel().tell("Runtime.releaseObjectGroup", Map.of("objectGroup", GROUP));
    }

    /** The node's object id in this world; empty if the node is gone or out of its reach. */
    private CompletableFuture<String> resolve(int node) {
        return world.channel()
                .send(
                        "DOM.resolveNode",
                        Map.of("backendNodeId", node, "executionContextId", world.contextId(), "objectGroup", GROUP))
                .thenApply(reply -> reply.at("/object/objectId").asString(""))
                .exceptionally(_ -> "");
    }
}
