package dev.plumbline.browser.recording;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.TextFiles;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The floating bar, in each tab of a recording. It lives in a world of its own, so no page can press it. Thread-safe. */
final class Bar {
    private static final String WORLD = "plumbline-recording";
    private static final String BINDING = "tellRecording";
    private static final String SCRIPT = TextFiles.resource(Bar.class, "bar.js");

    private final String task;
    private final Consumer<String> pressed;

    /** The world of each tab's present document. */
    private final Map<Channel, Integer> worlds = new ConcurrentHashMap<>();

    private Take.State state = Take.State.NOT_STARTED;
    private int count;

    /** {@code pressed} gets "start" or "finish", on the reader thread. */
    Bar(String task, Consumer<String> pressed) {
        this.task = task;
        this.pressed = pressed;
    }

    CompletableFuture<?> addTo(Channel tab) {
        tab.on("Runtime.bindingCalled", event -> {
            if (event.path("name").asString("").equals(BINDING)) {
                worlds.put(tab, event.path("executionContextId").asInt(0));
                pressed.accept(event.path("payload").asString(""));
                draw();
            }
        });
        tab.tell("Runtime.enable", Map.of());
        tab.tell("Runtime.addBinding", Map.of("name", BINDING, "executionContextName", WORLD));
        return tab.send(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of("source", SCRIPT, "worldName", WORLD, "runImmediately", true));
    }

    synchronized void show(Take.State newState, int newCount) {
        if (newState != state || newCount != count) {
            state = newState;
            count = newCount;
            draw();
        }
    }

    private synchronized void draw() {
        String call =
                "globalThis.drawBar?.(" + Json.compact(Map.of("state", state, "task", task, "count", count)) + ")";
        worlds.forEach((tab, world) -> tab.tell("Runtime.evaluate", Map.of("expression", call, "contextId", world)));
    }
}
