package dev.plumbline.browser.read;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.locate.Locator;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Takes something from one element, as soon as the page has that element. */
public final class Reading {
    /** No event says that an element has come, so the page is looked at about once a frame. */
    public static final Duration RETRY = Duration.ofMillis(20);

    private Reading() {}

    /**
     * Waits for the element, and reads it.
     *
     * @param target null for the whole document
     * @param reader has no effects, and gives nothing if the element went away under it
     */
    public static <T> T of(
            Page page, @Nullable Target target, Function<Element, Optional<T>> reader, Deadline deadline) {
        while (true) {
            Optional<T> read = once(page, target, reader, deadline);
            if (read.isPresent()) {
                return read.get();
            }
            deadline.waitingBecause(
                    target == null ? "the page is empty" : "no element matches " + target.text(),
                    "Take a snapshot to see what the page has.");
            deadline.pause(RETRY);
        }
    }

    /** Without waiting: empty if a selector matches nothing yet. */
    public static <T> Optional<T> once(
            Page page, @Nullable Target target, Function<Element, Optional<T>> reader, Deadline deadline) {
        if (target == null) {
            return page.read(world -> reader.apply(Element.root(world)), deadline);
        }
        Optional<T> read = page.read(_ -> Locator.find(page, target, deadline).flatMap(reader), deadline);
        if (read.isEmpty() && target.kind() == Target.Kind.REF) {
            throw target.stale();
        }
        return read;
    }

    /** What one of read.js's readers gives for the element. Empty if it is gone or renamed. */
    public static Optional<JsonNode> take(Page page, Element element, String reader, Deadline deadline) {
        return Optional.of(page.refs()
                        .survey(element.world(), "read", deadline, reader, element.ref(), element.selected()))
                .filter(value -> !value.isMissingNode());
    }
}
