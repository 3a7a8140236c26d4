package dev.plumbline.browser.verbs.read;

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
        name = "browser expect",
        summary = "Assert what the page shows",
        details = {
            "Looks again until the timeout, then fails and says what it saw instead.",
            "Examples: expect --text 'Order placed'; expect e4 --checked; expect .row --count 3"
        },
        daemon = true)
public record ExpectVerb(@Arg(Target.HELP) @Nullable String target, ConditionOptions conditions, SessionOptions options)
        implements Replayable {
    @Override
    public Session.Task<Reply> task(Caller caller) {
        return Held.once(conditions.on(target), "BROWSER_EXPECT_FAILED");
    }
}
