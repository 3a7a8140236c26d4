package dev.plumbline.browser.page;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.journal.Activity;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** Keeps a tab's frame tree, and the loading of each frame, up to date from the events of all its channels. */
final class Frames {
    private static final String RESTORING = "restoring";
    private static final String EXPECTED = "expected navigation";

    private final Map<String, Frame> byId = new ConcurrentHashMap<>();
    private final Frame main;
    private final Activity activity;

    /** Frames on their way to another document, for which the old one's events say nothing. */
    private final Set<String> leaving = new HashSet<>();

    /** A page from the back/forward cache announces its worlds again, and not their frames. */
    private final Map<String, Context> contexts = new ConcurrentHashMap<>();

    private final List<Channel> channels = new CopyOnWriteArrayList<>();

    private record Context(Channel channel, JsonNode description) {}

    private volatile String lastError = "";
    private volatile boolean unreachable;

    Frames(String mainId, Channel channel, Activity activity) {
        this.activity = activity;
        main = new Frame(mainId, null, channel);
        byId.put(mainId, main);
    }

    Frame main() {
        return main;
    }

    void expectNavigation(String url) {
        activity.begin(EXPECTED, url, true);
    }

    Optional<String> loadError() {
        return unreachable ? Optional.of(lastError) : Optional.empty();
    }

    /** {@code target} is the {@code TargetInfo} of the tab, or of a frame that has moved to its own process. */
    void follow(Channel channel, JsonNode target) {
        add(text(target, "targetId"), text(target, "parentFrameId"), channel);
        channel.on("Page.frameAttached", event -> add(text(event, "frameId"), text(event, "parentFrameId"), channel));
        onFrame(channel, "Page.frameDetached", (frame, event) -> {
            if (text(event, "reason").equals("remove")) {
                remove(frame);
            }
        });
        channels.add(channel);
        channel.onEnd(() -> channels.remove(channel));
        followWorlds(channel);
        followLoading(channel);
    }

    /** Takes in a document that was there before any event could tell of it, and says whether there was one. */
    boolean catchUp(JsonNode tree, Channel channel) {
        String url = text(tree.path("frame"), "url");
        boolean missed = main.url().equals("about:blank") && url.matches("(?s)(https?|file|blob):.*");
        if (missed) {
            main.setUrl(url + text(tree.path("frame"), "urlFragment"));
            restore(tree, channel);
        }
        return missed;
    }

    private void followWorlds(Channel channel) {
        channel.on("Runtime.executionContextCreated", event -> {
            JsonNode context = event.path("context");
            if (text(context, "name").equals(World.NAME)) {
                String frameId = text(context.path("auxData"), "frameId");
                contexts.put(frameId, new Context(channel, context));
                Frame frame = byId.get(frameId);
                if (frame != null) {
                    frame.enter(new World(frame, channel, context));
                }
            }
        });
        channel.on("Runtime.executionContextDestroyed", event -> {
            String uniqueId = text(event, "executionContextUniqueId");
            contexts.values()
                    .removeIf(context -> text(context.description(), "uniqueId").equals(uniqueId));
            endWorlds(world -> world.uniqueId().equals(uniqueId));
        });
        Runnable endAll = () -> {
            contexts.values().removeIf(context -> context.channel().equals(channel));
            endWorlds(world -> world.channel().equals(channel));
        };
        channel.on("Runtime.executionContextsCleared", _ -> endAll.run());
        channel.onEnd(endAll);
    }

    private void followLoading(Channel channel) {
        // The renderer's request comes before it acknowledges the click; the browser's start may come after.
        onFrame(channel, "Page.frameRequestedNavigation", (frame, event) -> {
            if (text(event, "disposition").equals("currentTab")
                    && text(event, "url").matches("(?s)(https?|file):.*")) {
                activity.begin(frame.id(), text(event, "url"), false);
            }
        });
        onFrame(channel, "Page.frameStartedNavigating", (frame, event) -> {
            if (!text(event, "navigationType").endsWith("ameDocument")) {
                leaving.add(frame.id());
                activity.begin(frame.id(), text(event, "url"), frame.equals(main));
                activity.end(EXPECTED);
            }
        });
        channel.on("Page.frameNavigated", event -> {
            committed(event.path("frame"), channel);
            if (text(event, "type").equals("BackForwardCacheRestore")) {
                restoreFrames();
            }
        });
        onFrame(channel, "Page.navigatedWithinDocument", (frame, event) -> {
            frame.setUrl(text(event, "url"));
            activity.end(EXPECTED);
        });
        channel.on("Network.loadingFailed", event -> {
            if (text(event, "type").equals("Document")
                    && !event.path("canceled").asBoolean(false)) {
                lastError = text(event, "errorText");
            }
        });
        channel.on("Page.domContentEventFired", _ -> {
            if (!leaving.contains(main.id()) && main.isOn(channel)) {
                activity.relax(main.id());
            }
        });
        onFrame(channel, "Page.frameStoppedLoading", (frame, _) -> stopped(frame));
    }

    private void committed(JsonNode description, Channel channel) {
        Frame frame = byId.get(text(description, "id"));
        if (frame != null) {
            leaving.remove(frame.id());
            frame.children().forEach(this::remove);
            frame.moveTo(channel);
            if (frame.equals(main)) {
                unreachable = description.has("unreachableUrl");
            }
            frame.setUrl(description
                    .path("unreachableUrl")
                    .asString(text(description, "url") + text(description, "urlFragment")));
        }
    }

    private void restoreFrames() {
        activity.begin(RESTORING, main.url(), true);
        // One after the other, since a frame needs its parent.
        CompletableFuture<?> restored = CompletableFuture.completedFuture(true);
        for (Channel channel : channels) {
            restored = restored.thenCompose(_ -> channel.send("Page.getFrameTree", Map.of()))
                    .thenAccept(reply -> restore(reply.path("frameTree"), channel))
                    .handle((_, _) -> true);
        }
        var _ = restored.thenRun(() -> activity.end(RESTORING));
    }

    private void restore(JsonNode tree, Channel channel) {
        String id = text(tree.path("frame"), "id");
        add(id, text(tree.path("frame"), "parentId"), channel);
        Frame frame = byId.get(id);
        Context context = contexts.get(id);
        if (frame != null && !frame.equals(main)) {
            frame.setUrl(text(tree.path("frame"), "url"));
            if (context != null) {
                frame.enter(new World(frame, context.channel(), context.description()));
            }
        }
        tree.path("childFrames").forEach(child -> restore(child, channel));
    }

    private void stopped(Frame frame) {
        leaving.remove(frame.id());
        activity.end(frame.id());
        if (frame.equals(main)) {
            activity.end(EXPECTED);
        }
    }

    private void add(String id, String parentId, Channel channel) {
        Frame known = byId.get(id);
        Frame parent = byId.get(parentId);
        if (known != null) {
            known.moveTo(channel);
        } else if (parent != null) {
            var frame = new Frame(id, parent, channel);
            byId.put(id, frame);
            parent.children().add(frame);
        }
    }

    private void remove(Frame frame) {
        frame.children().forEach(this::remove);
        frame.leaveIf(_ -> true);
        byId.remove(frame.id());
        stopped(frame);
        Frame parent = frame.parent();
        if (parent != null) {
            parent.children().remove(frame);
        }
    }

    private void endWorlds(Predicate<World> ended) {
        byId.values().forEach(frame -> frame.leaveIf(ended));
    }

    private void onFrame(Channel channel, String name, BiConsumer<Frame, JsonNode> listener) {
        channel.on(name, event -> {
            Frame frame = byId.get(text(event, "frameId"));
            if (frame != null) {
                listener.accept(frame, event);
            }
        });
    }

    private static String text(JsonNode node, String field) {
        return node.path(field).asString("");
    }
}
