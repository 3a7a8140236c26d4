package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.locate.Locator;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Drags with the mouse. Chrome itself turns that into drag and drop where the element is draggable. */
public final class Drag implements Action {
    /** Libraries start a drag after some pixels, and sort a list as the pointer passes over it. */
    private static final int STEPS = 8;

    private static final Point NUDGE = new Point(6, 6);

    private final @Nullable Target destination;
    private final Point distance;
    private String where;

    private Drag(@Nullable Target destination, Point distance) {
        this.destination = destination;
        this.distance = distance;
        where = "by " + distance.text();
    }

    public static Drag onto(Target destination) {
        return new Drag(destination, new Point(0, 0));
    }

    public static Drag by(Point distance) {
        return new Drag(null, distance);
    }

    @Override
    public Attempt attempt(Page page, Element element, Deadline deadline) {
        page.guard().beforeInput(page, element, deadline);
        Element goal = null;
        if (destination != null) {
            goal = Locator.find(page, destination, deadline).orElse(null);
            if (goal == null) {
                return new Attempt.Blocked("nothing matches " + destination.text(), "Take a snapshot.");
            }
            try (var aim = new Aim(goal, "aimDrop", deadline, false)) {
                Optional<Attempt> obstacle = aim.obstacle();
                if (obstacle.isPresent()) {
                    if (obstacle.get() instanceof Attempt.Stale && destination.kind() == Target.Kind.REF) {
                        throw destination.stale();
                    }
                    return obstacle.get();
                }
                where = "onto " + aim.label();
            }
        }
        var input = new Input(page);
        Point start;
        Attempt grabbed;
        try (var aim = new Aim(element, "aimGrab", deadline)) {
            if (aim.obstacle().isPresent()) {
                return aim.obstacle().get();
            }
            start = aim.point();
            input.move(start).down(start, Button.LEFT, 1).await(deadline);
            grabbed = Click.landing(element, aim, false, deadline);
            if (!(grabbed instanceof Attempt.Done)) {
                input.up(start, Button.LEFT, 1).await(deadline);
                return grabbed;
            }
        }
        Point end = start;
        try {
            end = carry(input, element, start, goal, deadline);
        } finally {
            input.up(end, Button.LEFT, 1);
        }
        input.await(deadline);
        return grabbed;
    }

    @Override
    public String confirm(Attempt.Done done, Deadline deadline) {
        String failure =
                done.readBack("dragFailure", deadline).map(JsonNode::asString).orElse(null);
        if (failure != null) {
            throw new PlumbException(
                    "BROWSER_DRAG_FAILED",
                    done.label() + " was dragged " + where + ", but " + failure + ".",
                    "Drag by the element's handle, to a place that takes it.");
        }
        return "dragged " + done.label() + " " + where;
    }

    private Point carry(Input input, Element element, Point start, @Nullable Element goal, Deadline deadline) {
        Point end = start.plus(distance);
        if (goal != null) {
            input.move(start.plus(NUDGE)).await(deadline);
            end = Attempts.orGiveUp(() -> dropPoint(goal, deadline)).orElse(start);
        }
        for (int step = 1; step <= STEPS; step++) {
            input.move(start.towards(end, (double) step / STEPS)).await(deadline);
        }
        // A list ignores moves for a moment after it has made room, and a new place is asked only at its second event.
        var _ = Attempts.orGiveUp(() -> element.world().call("rest", deadline, true));
        input.move(end).await(deadline);
        return end;
    }

    /** Asked again in mid-drag, when the page may have made room or scrolled. */
    private static Point dropPoint(Element goal, Deadline deadline) {
        try (var aim = new Aim(goal, "aimDrop", deadline, true)) {
            if (aim.obstacle().isPresent()) {
                throw new PlumbException(
                        "BROWSER_DRAG_FAILED",
                        "The destination went out of reach once the drag had begun.",
                        "Take a snapshot, or drag by a distance with --by.");
            }
            return aim.point();
        }
    }
}
