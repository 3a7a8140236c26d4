package dev.plumbline.browser.snapshot;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Frame;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.World;
import dev.plumbline.browser.read.Reading;
import dev.plumbline.core.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A tab as text: all that is visible and every control, with the frames in their places. */
public record Snapshot(World document, String title, List<String> lines) {
    /** Starts a frame's id in the script's output. Page text never holds a control character. */
    private static final char FRAME = '\0';

    /** An advertisement that hangs must not take the page with it. */
    private static final Duration TIME_FOR_FRAME = Duration.ofSeconds(2);

    public static Snapshot take(Page page, Deadline deadline) {
        return page.read(world -> of(page, world, deadline), deadline);
    }

    /** Of one element, as soon as the page has it. */
    public static Snapshot take(Page page, Target target, Deadline deadline) {
        return Reading.of(page, target, element -> of(page, target, element, deadline), deadline);
    }

    private static Optional<Snapshot> of(Page page, Target target, Element element, Deadline deadline) {
        JsonNode walked = walk(page, element.world(), element.ref(), deadline);
        if (walked.has("reason")) {
            throw target.failure(
                    "BROWSER_NOT_VISIBLE",
                    page.printable(walked.path("reason").asString()) + ".",
                    walked.path("fix").asString());
        }
        return walked.has("obstacle")
                ? Optional.empty()
                : Optional.of(withFrames(page, element.world(), walked, deadline));
    }

    private static Snapshot of(Page page, World world, Deadline deadline) {
        return withFrames(page, world, walk(page, world, 0, deadline), deadline);
    }

    private static JsonNode walk(Page page, World world, long scope, Deadline deadline) {
        world.discovery().findFrames(deadline);
        world.discovery().findListeners(deadline);
        return page.refs().survey(world, "snapshot", deadline, scope);
    }

    private static Snapshot withFrames(Page page, World world, JsonNode walked, Deadline deadline) {
        List<String> lines = new ArrayList<>();
        page.redactor().mask(walked.path("text").asString()).lines().forEach(line -> {
            int at = line.indexOf(FRAME);
            if (at < 0) {
                lines.add(line);
            } else {
                world.frame().children().stream()
                        .filter(child -> line.endsWith(child.id()))
                        .flatMap(child -> linesOf(page, child, deadline).stream())
                        .forEach(inner -> lines.add(line.substring(0, at) + inner));
            }
        });
        return new Snapshot(world, page.printable(walked.path("title").asString()), lines);
    }

    private static List<String> linesOf(Page page, Frame frame, Deadline deadline) {
        Deadline part = deadline.within(TIME_FOR_FRAME);
        return Attempts.orGiveUp(() -> of(page, frame.world(part), part).lines())
                .orElse(List.of("(this frame is loading or does not answer)"));
    }
}
