package dev.plumbline.browser.read;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.locate.Locator;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** Takes something from one element, as soon as the page has that element. */
public final class Reading {
    /** No event says that an element has come, so the page is looked at about once a frame. */
    public static final Duration RETRY = Duration.ofMillis(20);

    private Reading() {}

    /** {@code reader} must have no effects. It gives nothing if the element went away under it. */
    public static <T> T of(Page page, Target target, Function<Element, Optional<T>> reader, Deadline deadline) {
        while (true) {
            Optional<T> read =
                    page.read(_ -> Locator.find(page, target, deadline).flatMap(reader), deadline);
            if (read.isPresent()) {
                return read.get();
            }
            if (target.kind() == Target.Kind.REF) {
                throw target.stale();
            }
            deadline.waitingBecause("no element matches " + target.text(), "Take a snapshot to see what the page has.");
            deadline.pause(RETRY);
        }
    }
}
