package dev.plumbline.browser.act;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Scrolls what holds an element, or the page, and says where it got.
 *
 * @param direction without one, the element is brought into view
 * @param pixels how far; by default nearly a whole view
 */
public record Scroll(
        @Nullable Direction direction, @Nullable Integer pixels) implements Action {
    public enum Direction {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        TOP,
        BOTTOM
    }

    @Override
    public Attempt attempt(Page page, Element element, Deadline deadline) {
        Object[] how = direction == null ? new Object[0] : new Object[] {direction, requireNonNullElse(pixels, 0)};
        try (var aim = new Aim(element, direction == null ? "scrollTo" : "scroll", deadline, how)) {
            return aim.obstacle().orElseGet(() -> {
                if (aim.answer().has("wheel")) {
                    new Input(page)
                            .wheel(aim.point(), Point.of(aim.answer().path("wheel")))
                            .await(deadline);
                }
                var done = new Attempt.Done(element, aim.label());
                var _ = done.readBack("awaitScroll", deadline);
                return done;
            });
        }
    }

    @Override
    public String confirm(Attempt.Done done, Deadline deadline) {
        return done.readBack("scrollReport", deadline).map(JsonNode::asString).orElse("scrolled, and the page left");
    }
}
