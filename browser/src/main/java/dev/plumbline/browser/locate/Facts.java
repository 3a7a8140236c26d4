package dev.plumbline.browser.locate;

import dev.plumbline.browser.page.Frame;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Redactor;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * An element's present state.
 *
 * @param check "checked", "unchecked" or "mixed"; empty if it cannot be checked
 * @param values the value as it shows, unmasked, then other spellings of it; none if the element is no field
 */
public record Facts(
        String label, boolean visible, boolean disabled, String check, List<String> values, boolean secret) {
    /** Empty if the element is gone or renamed. */
    public static Optional<Facts> of(Element element, Deadline deadline) {
        JsonNode facts = element.world().call("read", deadline, "facts", element.ref(), element.selected());
        if (!facts.isObject()) {
            return Optional.empty();
        }
        return Optional.of(new Facts(
                facts.path("label").asString(),
                facts.path("visible").asBoolean() && shows(element.world().frame(), deadline),
                facts.path("disabled").asBoolean(),
                facts.path("check").asString(""),
                facts.path("values").valueStream().map(JsonNode::asString).toList(),
                facts.path("secret").asBoolean()));
    }

    /** The value of a field, fit to print. */
    public String shownValue() {
        return secret && !values.getFirst().isEmpty() ? Redactor.MASK : values.getFirst();
    }

    private static boolean shows(Frame frame, Deadline deadline) {
        Frame parent = frame.parent();
        return parent == null || (frame.area(deadline).isObject() && shows(parent, deadline));
    }
}
