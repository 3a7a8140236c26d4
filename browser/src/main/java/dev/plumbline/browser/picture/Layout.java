package dev.plumbline.browser.picture;

import dev.plumbline.browser.page.Frame;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Where things lie in a tab, measured from the corner of its page. */
public record Layout(Box content, Box viewport) {
    public static Layout of(Page page, Deadline deadline) {
        JsonNode metrics = page.read(_ -> page.channel().call("Page.getLayoutMetrics", Map.of(), deadline), deadline);
        JsonNode view = metrics.path("cssLayoutViewport");
        return new Layout(
                Box.of(metrics.path("cssContentSize")),
                new Box(
                        view.path("pageX").asDouble(),
                        view.path("pageY").asDouble(),
                        view.path("clientWidth").asDouble(),
                        view.path("clientHeight").asDouble()));
    }

    /** Carries a box from a frame's viewport onto the page. Empty if the frames around it show none of it. */
    Function<Box, Optional<Box>> from(Frame frame, Deadline deadline) {
        Frame parent = frame.parent();
        if (parent == null) {
            return box -> Optional.of(box.moved(viewport.x(), viewport.y()));
        }
        JsonNode area = frame.area(deadline);
        if (!area.isObject()) {
            return _ -> Optional.empty();
        }
        Box window = Box.of(area);
        Function<Box, Optional<Box>> outwards = from(parent, deadline);
        return box -> box.scaled(area.path("scale").asDouble())
                .moved(window.x(), window.y())
                .within(window)
                .flatMap(outwards);
    }
}
