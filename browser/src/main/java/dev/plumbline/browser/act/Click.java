package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A real click. A cover that appears at the last moment gets nothing, and the click is tried again: see {@link Aim}.
 *
 * @param at from the element's top left corner, or without an element in the viewport; else any point of it will do
 */
public record Click(
        Button button,
        int count,
        List<Modifier> held,
        @Nullable Point at) implements Action {
    public static final Click PLAIN = new Click(Button.LEFT, 1, List.of(), null);

    private static final Attempt MISSED = new Attempt.Blocked(
            "the element moves or gets covered as the pointer reaches it",
            "Take a screenshot to see what is in the way.");

    @Override
    public Attempt attempt(Page page, Element element, Deadline deadline) {
        try (var aim = at == null ? new Aim(element, "aim", deadline) : new Aim(element, "aimAt", deadline, at)) {
            return aim.obstacle().orElseGet(() -> press(page, element, aim, deadline));
        }
    }

    @Override
    public String confirm(Attempt.Done done, Deadline deadline) {
        String kind = (count == 2 ? "double-" : "") + (button == Button.LEFT ? "" : Names.of(button) + "-");
        return kind + "clicked " + done.label() + (at == null ? "" : " at " + at.text());
    }

    Attempt press(Page page, Element element, Aim aim, Deadline deadline) {
        if (button == Button.LEFT) {
            page.guard().beforeClick(page, element, aim.answer(), count == 2 ? "double-click" : "click", deadline);
        }
        Point point = aim.point();
        var input = new Input(page);
        input.holding(held, () -> {
            input.move(point);
            for (int click = 1; click <= count; click++) {
                input.down(point, button, click).up(point, button, click);
            }
        });
        input.await(deadline);
        return landing(element, aim, button == Button.LEFT, deadline);
    }

    /** How a press went. {@code clicks} says whether it should have made a click event. */
    static Attempt landing(Element element, Aim aim, boolean clicks, Deadline deadline) {
        // A document that is leaving or gone cannot be asked, and a swallowed press would not have made it leave.
        return Attempts.orGiveUp(() -> element.world().call("missedPress", deadline, clicks))
                .flatMap(missed -> missed.booleanValue(false) ? Optional.of(MISSED) : Attempt.obstacle(missed))
                .orElse(new Attempt.Done(element, aim.label()));
    }
}
