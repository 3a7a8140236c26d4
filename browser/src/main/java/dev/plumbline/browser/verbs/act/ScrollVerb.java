package dev.plumbline.browser.verbs.act;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Scroll;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser scroll",
        summary = "Scroll the page or a container, or to an element",
        details =
                "'scroll down' moves the page, 'scroll e5 down 300' what holds e5, and 'scroll e5' brings e5 into view.",
        daemon = true)
public record ScrollVerb(
        @Arg(Target.HELP) @Nullable String target,

        @Arg("up, down, left, right, top or bottom") @Nullable
        String direction,

        @Arg("How far (default: nearly a whole view)") @Nullable
        String pixels,

        SessionOptions options)
        implements Replayable {
    public ScrollVerb {
        if (target == null) {
            throw new IllegalArgumentException("Give a DIRECTION, a TARGET or both.");
        }
        if (pixels == null && directionOf(target).isPresent()) {
            pixels = direction;
            direction = target;
            target = null;
        }
        if (direction != null && directionOf(direction).isEmpty()) {
            throw new IllegalArgumentException("DIRECTION must be up, down, left, right, top or bottom.");
        }
        if (pixels != null && !pixels.matches("[1-9]\\d{0,7}")) {
            throw new IllegalArgumentException("PIXELS must be a whole number from 1 to 99999999.");
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        Target element = target == null ? null : Target.parse(target);
        var scroll = new Scroll(
                direction == null ? null : directionOf(direction).orElseThrow(),
                pixels == null ? null : Integer.valueOf(pixels));
        return (tab, deadline) -> Actor.perform(tab, element, scroll, deadline);
    }

    private static Optional<Scroll.Direction> directionOf(String word) {
        return Stream.of(Scroll.Direction.values())
                .filter(each -> each.name().equalsIgnoreCase(word))
                .findFirst();
    }
}
