package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Brings a checkbox, radio button or switch into a state, by a click if it takes one. */
public final class Check implements Action {
    private final boolean wanted;
    private boolean clicked;

    public Check(boolean wanted) {
        this.wanted = wanted;
    }

    @Override
    public Attempt attempt(Page page, Element element, Deadline deadline) {
        try (var aim = new Aim(element, "aimCheck", deadline, wanted)) {
            if (aim.answer().has("already")) {
                return new Attempt.Done(element, aim.label());
            }
            Attempt attempt = aim.obstacle().orElseGet(() -> Click.PLAIN.press(page, element, aim, deadline));
            boolean first = !clicked;
            clicked |= attempt instanceof Attempt.Done;
            // The page decides which state follows "mixed", so the other one takes a second click.
            if (first && clicked && aim.answer().path("mixed").asBoolean()) {
                element.world().call("rest", deadline, false);
                return new Attempt.Blocked(aim.label() + " was partly checked", "Try again.");
            }
            return attempt;
        }
    }

    @Override
    public String confirm(Attempt.Done done, Deadline deadline) {
        String state = wanted ? "checked" : "unchecked";
        if (!clicked) {
            return done.label() + " was already " + state;
        }
        Optional<String> found = done.readBack("checkedState", deadline).map(JsonNode::asString);
        if (found.isEmpty()) {
            return "clicked " + done.label() + done.unread();
        }
        if (!found.get().equals(state)) {
            throw new PlumbException(
                    "BROWSER_CHECK_MISMATCH",
                    done.label() + " is " + found.get() + " after the click.",
                    "The page refused or undid the change. Take a snapshot to see why.");
        }
        return state + " " + done.label();
    }
}
