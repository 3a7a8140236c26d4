package dev.plumbline.browser.verbs.network;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.network.Origins;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.state.Cookie;
import dev.plumbline.browser.state.CookieJar;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.Secret;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code plumb browser cookies}. */
public final class CookieVerbs {
    private static final int LONGEST_NAME = 200;

    public enum SameSite {
        STRICT,
        LAX,
        NONE
    }

    private CookieVerbs() {}

    @Verb(
            name = "browser cookies list",
            effect = Verb.Effect.READS,
            summary = "List the browser's cookies, without their values",
            daemon = true)
    public record Show(
            @Option(Places.DOMAIN) @Nullable String domain,
            @Option(Replies.SHOW_SECRETS) boolean showSecrets,
            SessionOptions options)
            implements TabVerb {
        record Listed(List<Cookie> cookies) implements Reply {
            @Override
            public String text() {
                return Replies.lines(cookies, CookieVerbs::line);
            }
        }

        @Override
        public Session.Work<Reply> task(Caller caller) {
            return (browser, deadline) -> new Listed(CookieJar.of(browser).list(deadline).stream()
                    .filter(chosen(null, domain))
                    .map(cookie -> showSecrets ? cookie : cookie.masked())
                    .toList());
        }
    }

    @Verb(
            name = "browser cookies",
            effect = Verb.Effect.READS,
            summary = "List the browser's cookies; also get, set, clear",
            daemon = true)
    public record Bare(Show list) implements BrowserVerb {
        @Override
        public Reply run(Sessions sessions, Caller caller) {
            return list.run(sessions, caller);
        }
    }

    @Verb(
            name = "browser cookies get",
            effect = Verb.Effect.READS,
            summary = "Print the value of one cookie",
            daemon = true)
    public record Get(
            @Arg("Its name") String name,
            @Option(Places.DOMAIN) @Nullable String domain,
            SessionOptions options) implements TabVerb {
        @Override
        public Session.Work<Reply> task(Caller caller) {
            return (browser, deadline) -> {
                List<Cookie> found = CookieJar.of(browser).list(deadline).stream()
                        .filter(chosen(name, domain))
                        .toList();
                if (found.isEmpty()) {
                    throw new PlumbException(
                            "BROWSER_COOKIE_MISSING",
                            "There is no cookie '" + name + "'.",
                            "See 'plumb browser cookies'.");
                }
                if (found.stream().map(Cookie::value).distinct().count() > 1) {
                    throw new PlumbException(
                            "BROWSER_COOKIE_AMBIGUOUS",
                            "'" + name + "' is set for "
                                    + found.stream().map(Cookie::place).collect(joining(" and ")) + ".",
                            "Add --domain, or see all with 'plumb browser cookies --show-secrets'.");
                }
                return new Replies.Value(found.getFirst().value());
            };
        }
    }

    @Verb(name = "browser cookies set", summary = "Set a cookie", daemon = true)
    public record Put(
            @Arg("Its name") String name,
            @Arg("Its value") @Secret String value,
            @Option(Places.ORIGIN) @Nullable String origin,

            @Option("Instead of the origin's host: this domain and its subdomains") @Nullable
            String domain,

            @Option("The path that it is for") @Default("/") String path,

            @Option("Seconds until it expires (default: when the browser ends)") @Nullable
            Integer maxAge,

            @Option("Hide it from scripts") boolean httpOnly,
            @Option("Send it over https only") boolean secure,

            @Option("When other sites may send it") @Default("lax")
            SameSite sameSite,

            SessionOptions options)
            implements Replayable {
        @Override
        public Session.Work<Reply> task(Caller caller) {
            String given = Places.origin(origin);
            return (browser, deadline) -> {
                Cookie cookie = cookie(
                        domain != null
                                ? domain.toLowerCase(Locale.ROOT).replaceFirst("^\\.?", ".")
                                : Origins.host(Places.orTabs(given, browser, deadline)));
                if (!CookieJar.of(browser).set(List.of(cookie), deadline).isEmpty()) {
                    throw new PlumbException(cookie.refusal());
                }
                if (Redactor.looksRandom(value)) {
                    browser.shared().redactor().remember(value);
                }
                return new Replies.Done("set " + line(cookie.masked()));
            };
        }

        private Cookie cookie(String host) {
            boolean needsSecure = sameSite == SameSite.NONE || name.matches("__(Secure|Host)-.*");
            String site = switch (sameSite) {
                case STRICT -> "Strict";
                case LAX -> "Lax";
                case NONE -> "None";
            };
            double expires =
                    maxAge == null ? Cookie.SESSION : (double) (Instant.now().getEpochSecond() + maxAge);
            return new Cookie(name, value, host, path, expires, httpOnly, secure || needsSecure, site, null, null);
        }
    }

    @Verb(name = "browser cookies clear", summary = "Remove the cookies of one name, or all", daemon = true)
    public record Clear(
            @Arg("The name") @Nullable String name,
            @Option(Places.DOMAIN) @Nullable String domain,
            SessionOptions options)
            implements Replayable {
        @Override
        public Session.Work<Reply> task(Caller caller) {
            return (browser, deadline) ->
                    new Replies.Cleared(CookieJar.of(browser).remove(chosen(name, domain), deadline), "cookie");
        }
    }

    private static Predicate<Cookie> chosen(@Nullable String name, @Nullable String domain) {
        return cookie -> (name == null || cookie.name().equals(name)) && (domain == null || cookie.isUnder(domain));
    }

    private static String line(Cookie cookie) {
        return PageText.line(cookie.name(), LONGEST_NAME) + "=" + cookie.value() + " " + cookie.place()
                + (cookie.httpOnly() ? " HttpOnly" : "")
                + (cookie.secure() ? " Secure" : "")
                + " SameSite=" + cookie.sameSite()
                + (cookie.partitionKey() == null ? "" : " under " + cookie.partitionKey())
                + (cookie.expires() < 0 ? "" : " until " + Instant.ofEpochSecond((long) cookie.expires()));
    }
}
