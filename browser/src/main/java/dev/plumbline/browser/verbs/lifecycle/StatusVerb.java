package dev.plumbline.browser.verbs.lifecycle;

import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.session.Status;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser status",
        effect = Verb.Effect.READS,
        summary = "Say what the session's browser is doing",
        details = "Answers at once, even during another command, and starts no browser.",
        daemon = true)
public record StatusVerb(SessionOptions options) implements BrowserVerb {
    public record Report(
            boolean running,
            String session,
            Status.State state,
            Status.@Nullable Details browser,
            List<String> otherSessions)
            implements Reply {
        @Override
        public String text() {
            return new Status(session, state, browser).text()
                    + (otherSessions.isEmpty()
                            ? ""
                            : "\nother sessions: " + Console.printable(String.join(", ", otherSessions)));
        }
    }

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        return report(sessions, options.name(caller));
    }

    static Report report(Sessions sessions, String name) {
        Status status = sessions.status(name);
        List<String> others =
                sessions.active().stream().filter(other -> !other.equals(name)).toList();
        return new Report(status.browser() != null, name, status.state(), status.browser(), others);
    }
}
