package dev.plumbline.browser.picture;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.locate.Facts;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Screenshots;
import dev.plumbline.browser.read.Reading;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The part of a page that a picture shows. {@code omitted} is the height that was cut off to keep it in bounds. */
public record Region(Layout layout, Box box, long omitted) {
    /** Chrome cannot draw or encode much more in one piece. */
    private static final int LONGEST_SIDE = 16_000;

    /** The viewport or the whole page, or the part of either that {@code clip} marks. */
    public static Region of(Page page, boolean fullPage, @Nullable Box clip, Deadline deadline) {
        var layout = Layout.of(page, deadline);
        Box all = fullPage ? layout.content() : layout.viewport();
        if (clip == null) {
            return bounded(layout, all);
        }
        return bounded(
                layout,
                clip.moved(all.x(), all.y())
                        .within(all)
                        .orElseThrow(() -> new PlumbException(
                                "BROWSER_CLIP_OUTSIDE",
                                "The clip lies outside the %s, which is %d by %d pixels."
                                        .formatted(
                                                fullPage ? "page" : "viewport",
                                                Math.round(all.width()),
                                                Math.round(all.height())),
                                "A clip is measured in the viewport, and with --full-page in the whole page.")));
    }

    /** Waits until the element is visible, and scrolls to it. */
    public static Region of(Page page, Target target, Deadline deadline) {
        while (true) {
            Element element =
                    Reading.of(page, target, found -> Facts.of(found, deadline).map(_ -> found), deadline);
            Optional<Region> region = around(page, element, deadline);
            if (region.isPresent()) {
                return region.get();
            }
            deadline.waitingBecause(target.text() + " is not visible", "Open or show what holds it first.");
            deadline.pause(Reading.RETRY);
        }
    }

    public byte[] capture(Page page, Screenshots.Format format, Deadline deadline) {
        var clip = Map.of("x", box.x(), "y", box.y(), "width", box.width(), "height", box.height(), "scale", 1);
        // Going beyond the viewport resizes it for a moment, which the page notices.
        boolean beyond = !layout.viewport().rounded().encloses(box);
        return Screenshots.take(page, format, Map.of("clip", clip, "captureBeyondViewport", beyond), deadline);
    }

    private static Optional<Region> around(Page page, Element element, Deadline deadline) {
        JsonNode box = element.world().call("reveal", deadline, element.ref());
        if (!box.isObject()) {
            return Optional.empty();
        }
        if (element.world().frame().parent() != null) {
            // The scrolling of a frame in another process reaches its parents later.
            page.mainFrame().world(deadline).call("rest", deadline, true);
        }
        var layout = Layout.of(page, deadline);
        return layout.from(element.world().frame(), deadline)
                .apply(Box.of(box))
                .flatMap(placed -> placed.within(layout.content()))
                .map(placed -> bounded(layout, placed));
    }

    private static Region bounded(Layout layout, Box wanted) {
        Box all = wanted.rounded();
        var box = new Box(all.x(), all.y(), Math.min(all.width(), LONGEST_SIDE), Math.min(all.height(), LONGEST_SIDE));
        return new Region(layout, box, Math.round(all.height() - box.height()));
    }
}
