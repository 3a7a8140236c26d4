package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.World;
import dev.plumbline.core.Deadline;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * An editor such as Monaco, which draws its text itself and takes keys through a stand-in. Typed text would get brackets
 * and indentation added, so it goes in and comes back as by the clipboard, which itself is left alone.
 */
public record CodeEditor(Page page, World world) {
    /** The whole text, if the element is such an editor. It takes the focus, and leaves the caret at its end. */
    public static Optional<String> textOf(Page page, Element element, Deadline deadline) {
        return element.world().call("prepareCopy", deadline, element.ref()).asBoolean()
                ? Optional.of(
                        new CodeEditor(page, element.world()).read(deadline).asString())
                : Optional.empty();
    }

    void replace(String text, Deadline deadline) {
        selectAll(deadline);
        if (text.isEmpty() || !world.call("paste", deadline, text).asBoolean()) {
            Fill.replaceSelection(page, text, deadline);
        }
    }

    JsonNode read(Deadline deadline) {
        selectAll(deadline);
        JsonNode text = world.call("copy", deadline);
        Chord.parse("ArrowRight").press(page, deadline);
        return text;
    }

    private void selectAll(Deadline deadline) {
        Chord.parse("Mod+a").press(page, deadline);
    }
}
