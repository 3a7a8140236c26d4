package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.core.Deadline;

/** Where keys go. */
final class Focus {
    private Focus() {}

    /** The element if the command named one; else the root of the innermost document that has the focus. */
    static Element orNamed(Element element, Deadline deadline) {
        if (element.ref() != 0 || element.world().frame().children().isEmpty()) {
            return element;
        }
        element.world().discovery().findFrames(deadline);
        String id = element.world().call("focusedFrame", deadline).asString("");
        return element.world().frame().children().stream()
                .filter(child -> child.id().equals(id))
                .findFirst()
                .map(child -> orNamed(Element.root(child.world(deadline)), deadline))
                .orElse(element);
    }
}
