package dev.plumbline.browser.act;

import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Real mouse and key events for a tab. They are pipelined: awaited alone, a move would wait for the next frame. */
final class Input {
    private final Page page;
    private final List<CompletableFuture<JsonNode>> sent = new ArrayList<>();
    private final List<Modifier> held = new ArrayList<>();
    private @Nullable Button pressed;

    Input(Page page) {
        this.page = page;
    }

    void holding(List<Modifier> modifiers, Runnable events) {
        for (Modifier modifier : modifiers) {
            held.add(modifier);
            keyDown(modifier.key(), Modifier.bits(held), "", List.of());
        }
        events.run();
        while (!held.isEmpty()) {
            keyUp(held.removeLast().key(), Modifier.bits(held));
        }
    }

    void keyDown(Key key, int modifiers, String text, List<String> commands) {
        key(text.isEmpty() ? "rawKeyDown" : "keyDown", key, modifiers, Map.of("text", text, "commands", commands));
    }

    void keyUp(Key key, int modifiers) {
        key("keyUp", key, modifiers, Map.of());
    }

    Input insert(String text) {
        sent.add(page.channel().send("Input.insertText", Map.of("text", text)));
        return this;
    }

    Input move(Point to) {
        return mouse("mouseMoved", to, pressed == null ? Map.of() : Map.of("button", pressed));
    }

    Input down(Point at, Button button, int count) {
        pressed = button;
        return mouse("mousePressed", at, Map.of("button", button, "clickCount", count));
    }

    Input up(Point at, Button button, int count) {
        pressed = null;
        return mouse("mouseReleased", at, Map.of("button", button, "clickCount", count));
    }

    Input wheel(Point at, Point distance) {
        return mouse("mouseWheel", at, Map.of("deltaX", distance.x(), "deltaY", distance.y()));
    }

    /** Returns once the page has handled all that was sent. */
    void await(Deadline deadline) {
        deadline.waitingBecause(
                "the input was sent, and the page has not finished with it", "Take a snapshot before trying again.");
        // Input that closes its tab is never acknowledged.
        sent.forEach(event -> deadline.await(event.handle((_, _) -> true)));
        sent.clear();
    }

    private void key(String type, Key key, int modifiers, Map<String, ?> more) {
        Map<String, Object> parameters = new HashMap<>(more);
        parameters.putAll(Map.of("type", type, "modifiers", modifiers));
        parameters.putAll(Map.of("key", key.name(), "code", key.code(), "windowsVirtualKeyCode", key.number()));
        sent.add(page.channel().send("Input.dispatchKeyEvent", parameters));
    }

    private Input mouse(String type, Point at, Map<String, ?> more) {
        Map<String, Object> parameters = new HashMap<>(more);
        parameters.putAll(Map.of("type", type, "x", at.x(), "y", at.y()));
        parameters.putAll(Map.of("modifiers", Modifier.bits(held), "buttons", pressed == null ? 0 : pressed.bit));
        sent.add(page.channel().send("Input.dispatchMouseEvent", parameters));
        return this;
    }
}
