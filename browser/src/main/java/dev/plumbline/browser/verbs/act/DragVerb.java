package dev.plumbline.browser.verbs.act;

import static java.util.Objects.requireNonNull;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Drag;
import dev.plumbline.browser.act.Point;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser drag",
        summary = "Drag an element onto another, or by a distance",
        details = "Works for HTML drag and drop and for pages that follow the pointer.",
        daemon = true)
public record DragVerb(
        @Arg(Target.HELP) String target,
        @Arg(Target.HELP) @Nullable String destination,

        @Option("X,Y in pixels, in place of a destination") @Nullable
        String by,

        SessionOptions options)
        implements Replayable {
    public DragVerb {
        if ((destination == null) == (by == null)) {
            throw new IllegalArgumentException("Give either a DESTINATION or --by X,Y.");
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        var element = Target.parse(target);
        Drag drag =
                destination != null ? Drag.onto(Target.parse(destination)) : Drag.by(Point.parse(requireNonNull(by)));
        return (tab, deadline) -> Actor.perform(tab, element, drag, deadline);
    }
}
