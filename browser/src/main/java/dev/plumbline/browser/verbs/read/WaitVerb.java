package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser wait",
        summary = "Wait for an element, a text, an address, a condition or a time",
        details = {
            "Goes on through navigations. A time in place of the target, such as 500 or 2s, is a pause.",
            "Examples: wait .spinner --gone; wait --text Done; wait --url /orders; wait --js 'app.ready'"
        },
        daemon = true)
public record WaitVerb(@Arg(Target.HELP) @Nullable String target, ConditionOptions conditions, SessionOptions options)
        implements Replayable {
    private static final Pattern TIME = Pattern.compile("(\\d{1,9}(?:\\.\\d+)?)(ms|s)?");

    @Override
    public Session.Task<Reply> task(Caller caller) {
        Matcher time = TIME.matcher(target == null ? "" : target.strip());
        if (!time.matches()) {
            return Held.once(conditions.on(target), Deadline.TIMEOUT);
        }
        if (!conditions.on(null).isEmpty()) {
            throw PlumbException.usage(
                    "BAD_USAGE", "A pause takes no condition.", "To limit a wait, use --timeout " + target + ".");
        }
        var pause = Duration.ofMillis(
                Math.round(Double.parseDouble(time.group(1)) * ("s".equals(time.group(2)) ? 1000 : 1)));
        return (_, deadline) -> {
            Deadline.unlimited(deadline.cancellation()).pause(pause);
            return new Held("waited " + Names.of(pause));
        };
    }
}
