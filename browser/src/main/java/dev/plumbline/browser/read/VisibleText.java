package dev.plumbline.browser.read;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Frame;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** The text that a reader sees, unmasked, with that of each frame in its place. */
public final class VisibleText {
    /** Starts a frame's line in the script's output. */
    private static final String FRAME = "\0";

    private static final Duration TIME_FOR_FRAME = Duration.ofSeconds(2);

    private VisibleText() {}

    /** Empty if the element is gone or renamed. */
    public static Optional<String> of(Page page, Element element, Deadline deadline) {
        Frame frame = element.world().frame();
        element.world().discovery().findFrames(deadline);
        return Reading.take(page, element, "text", deadline)
                .map(text -> text.asString()
                        .lines()
                        .flatMap(line -> line.startsWith(FRAME)
                                ? frame.child(line.substring(1)).flatMap(child -> of(page, child, deadline)).stream()
                                : Stream.of(line))
                        .collect(joining("\n")));
    }

    private static Optional<String> of(Page page, Frame frame, Deadline deadline) {
        Deadline part = deadline.within(TIME_FOR_FRAME);
        Optional<Optional<String>> text = Attempts.orGiveUp(() -> of(page, Element.root(frame.world(part)), part));
        deadline.check();
        return text.flatMap(read -> read).filter(read -> !read.isEmpty());
    }
}
