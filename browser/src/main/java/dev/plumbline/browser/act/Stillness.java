package dev.plumbline.browser.act;

import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Frame;
import dev.plumbline.browser.page.World;
import dev.plumbline.browser.snapshot.Snapshot;
import dev.plumbline.core.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Tells that an action left a large page as it was, for a small part of what a snapshot of it costs. */
final class Stillness {
    /** Below this a snapshot is as cheap as asking. */
    private static final int FEWEST_LINES = 400;

    private static final Duration TIME_TO_ANSWER = Duration.ofMillis(500);

    private final List<World> watched;

    /** Make it just before the action. */
    Stillness(Snapshot before, Deadline deadline) {
        watched = before.lines().size() < FEWEST_LINES
                ? List.of()
                : Attempts.orGiveUp(() -> worlds(before.document().frame(), deadline.within(TIME_TO_ANSWER)))
                        .orElse(List.of());
        for (World world : watched) {
            var _ = world.send("watchStillness");
        }
    }

    boolean held(Deadline deadline) {
        var answers = watched.stream().map(world -> world.send("stayedStill")).toList();
        Deadline part = deadline.within(TIME_TO_ANSWER);
        return !answers.isEmpty()
                && answers.stream()
                        .allMatch(answer -> Attempts.orGiveUp(
                                        () -> part.await(answer).asBoolean())
                                .orElse(false));
    }

    private static List<World> worlds(Frame frame, Deadline deadline) {
        return Stream.concat(
                        Stream.of(frame.world(deadline)),
                        frame.children().stream().flatMap(child -> worlds(child, deadline).stream()))
                .toList();
    }
}
