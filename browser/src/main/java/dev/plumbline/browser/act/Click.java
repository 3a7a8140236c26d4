package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Frame;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.World;
import dev.plumbline.core.Deadline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A real click. Before it is sent, each document on the way to the element arms a guard, which swallows the events
 * if they arrive anywhere else. So a cover that appears at the last moment gets nothing, and the click is tried again.
 */
public final class Click implements Action {
    private static final Attempt MISSED = new Attempt.Blocked(
            "the element moves or gets covered as the pointer reaches it",
            "Take a screenshot to see what is in the way.");

    @Override
    public Attempt attempt(Page page, Element element, Deadline deadline) {
        List<World> guards = new ArrayList<>(List.of(element.world()));
        try {
            JsonNode point = element.world().call("aim", deadline, element.ref());
            String label = point.path("label").asString("");
            Frame frame = element.world().frame();
            for (Frame parent = frame.parent(); parent != null && point.has("x"); parent = frame.parent()) {
                World outer = parent.world(deadline);
                outer.discovery().findFrames(deadline);
                guards.add(outer);
                point = outer.call("aimThrough", deadline, frame.id(), point);
                frame = parent;
            }
            Optional<Attempt> obstacle = Attempt.obstacle(point);
            if (obstacle.isPresent()) {
                return obstacle.get();
            }
            press(page, point, deadline);
            return landed(element.world(), deadline) ? new Attempt.Done(element, label) : MISSED;
        } finally {
            for (World guard : guards) {
                var _ = guard.send("disarm");
            }
        }
    }

    @Override
    public String confirm(Attempt.Done done, Deadline deadline) {
        return "clicked " + done.label();
    }

    /** Pipelined: awaited alone, the move would wait for the next frame. */
    private static void press(Page page, JsonNode point, Deadline deadline) {
        var events = Stream.of(
                        Map.of("type", "mouseMoved"),
                        Map.of("type", "mousePressed", "button", "left", "buttons", 1, "clickCount", 1),
                        Map.of("type", "mouseReleased", "button", "left", "buttons", 0, "clickCount", 1))
                .map(event -> {
                    Map<String, Object> parameters = new HashMap<>(event);
                    parameters.putAll(Map.of("x", point.path("x"), "y", point.path("y")));
                    return page.channel().send("Input.dispatchMouseEvent", parameters);
                })
                .toList();
        deadline.waitingBecause(
                "the click was sent, and the page has not finished with it", "Take a snapshot before clicking again.");
        // A click that closes its tab is never acknowledged.
        events.forEach(event -> deadline.await(event.exceptionally(_ -> point)));
    }

    /** A document that is leaving or gone cannot be asked, and a swallowed click would not have made it leave. */
    private static boolean landed(World world, Deadline deadline) {
        CompletableFuture<Boolean> answer =
                world.send("wasHit").thenApply(JsonNode::asBoolean).exceptionally(_ -> true);
        return !deadline.completes(answer) || answer.join();
    }
}
