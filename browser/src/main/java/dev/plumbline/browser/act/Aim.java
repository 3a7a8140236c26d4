package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Frame;
import dev.plumbline.browser.page.World;
import dev.plumbline.core.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A point of an element, carried up through its frames into the tab's viewport. Until it is closed, each document on
 * the way has a guard that swallows a press arriving anywhere else.
 */
final class Aim implements AutoCloseable {
    private final List<World> guards = new ArrayList<>();
    private final JsonNode answer;
    private final JsonNode inTab;

    /** {@code function} is a page function that takes the ref and {@code more}, and gives a point or an obstacle. */
    Aim(Element element, String function, Deadline deadline, Object... more) {
        guards.add(element.world());
        try {
            answer = element.world()
                    .call(
                            function,
                            deadline,
                            Stream.concat(Stream.of(element.ref()), Stream.of(more))
                                    .toArray());
            inTab = carryUp(element.world().frame(), answer, deadline);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    Optional<Attempt> obstacle() {
        return Attempt.obstacle(inTab);
    }

    Point point() {
        return Point.of(inTab);
    }

    String label() {
        return answer.path("label").asString("");
    }

    /** All that the page function said. */
    JsonNode answer() {
        return answer;
    }

    @Override
    public void close() {
        for (World guard : guards) {
            var _ = guard.send("disarm");
        }
    }

    private JsonNode carryUp(Frame frame, JsonNode point, Deadline deadline) {
        Frame parent = frame.parent();
        if (parent == null || !point.has("x")) {
            return point;
        }
        World outer = parent.world(deadline);
        outer.discovery().findFrames(deadline);
        guards.add(outer);
        return carryUp(parent, outer.call("aimThrough", deadline, frame.id(), point), deadline);
    }
}
