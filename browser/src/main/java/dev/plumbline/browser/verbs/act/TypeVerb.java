package dev.plumbline.browser.verbs.act;

import static java.util.Objects.requireNonNull;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Type;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser type",
        summary = "Type text key by key, into a field or where the focus is",
        details =
                "Adds to what the field holds, and reads it back. A line break presses Enter. To replace text, use fill.",
        daemon = true)
public record TypeVerb(
        @Arg(Target.HELP) @Nullable String target,
        @Arg("What to type") @Nullable String text,
        SessionOptions options) implements Replayable {
    private static final int LONGEST_TEXT = 10_000;

    public TypeVerb {
        if (text == null) {
            text = target;
            target = null;
        }
        if (text == null || text.isEmpty() || text.length() > LONGEST_TEXT) {
            throw new IllegalArgumentException("Give a TEXT of 1 to " + LONGEST_TEXT + " characters; fill takes any.");
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        Target field = target == null ? null : Target.parse(target);
        return (tab, deadline) -> Actor.perform(tab, field, new Type(requireNonNull(text)), deadline);
    }
}
