package dev.plumbline.browser.act;

import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.World;
import dev.plumbline.core.Deadline;
import tools.jackson.databind.JsonNode;

/**
 * An editor such as Monaco, which draws its text itself and takes keys through a stand-in. Typed text would get brackets
 * and indentation added, so it goes in and comes back as by the clipboard, which itself is left alone.
 */
record CodeEditor(Page page, World world) {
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
