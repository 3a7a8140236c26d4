package dev.plumbline.browser.verbs.network;

import dev.plumbline.browser.network.Access;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Secret;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code plumb browser auth}. */
public final class AuthVerbs {
    private AuthVerbs() {}

    @Verb(name = "browser auth set", summary = "Log in to one origin with HTTP authentication", daemon = true)
    public record Put(
            @Arg("The user's name") String username,
            @Arg("The password") @Secret String password,

            @Option("Answer a Digest challenge instead of sending Basic")
            boolean digest,

            @Option(Places.ORIGIN) @Nullable String origin,
            SessionOptions options)
            implements RuleVerb {
        @Override
        public Session.Work<Reply> change(Caller caller) {
            if (username.contains(":")) {
                throw PlumbException.usage(
                        "BAD_USAGE", "A user's name cannot hold a colon.", "Give the name and the password apart.");
            }
            String given = Places.origin(origin);
            return (browser, deadline) -> {
                String site = Places.orTabs(given, browser, deadline);
                browser.shared().network().access().setLogin(site, username, password, digest);
                return new Replies.Done("requests to " + site + " will log in as " + username);
            };
        }
    }

    @Verb(
            name = "browser auth list",
            effect = Verb.Effect.READS,
            summary = "List the origins that have a login",
            daemon = true)
    public record Show(SessionOptions options) implements TabVerb {
        record Listed(List<Access.Listed> logins) implements Reply {
            @Override
            public String text() {
                return Replies.lines(logins, login -> login.origin() + " " + login.name());
            }
        }

        @Override
        public Session.Work<Reply> task(Caller caller) {
            return (browser, _) ->
                    new Listed(browser.shared().network().access().logins());
        }
    }

    @Verb(name = "browser auth clear", summary = "Stop sending logins", daemon = true)
    public record Clear(
            @Option("Only this origin's") @Nullable String origin, SessionOptions options) implements RuleVerb {
        @Override
        public Session.Work<Reply> change(Caller caller) {
            String given = Places.origin(origin);
            return (browser, _) ->
                    new Replies.Cleared(browser.shared().network().access().clearLogins(given), "login");
        }
    }
}
