package dev.plumbline.browser.verbs.see;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.browser.act.Outcome;
import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.network.Origins;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.snapshot.Paged;
import dev.plumbline.browser.verbs.Addresses;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.browser.verbs.GotoVerb;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.read.Passage;
import dev.plumbline.browser.verbs.read.TextVerb;
import dev.plumbline.browser.web.PlainPage;
import dev.plumbline.browser.web.WebResource;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

@Verb(
        name = "browser read",
        effect = Verb.Effect.READS,
        summary = "Print the text of a public address, by plain HTTP if that is enough",
        details =
                "Uses no sign-in and leaves the session alone. A page that scripts fill is rendered in a browser of its own.",
        daemon = true)
public record ReadVerb(
        @Arg("The address") String url,
        @Option("When to use a browser") @Default("auto") Render render,
        Paging paging,
        SessionOptions options)
        implements BrowserVerb {
    private static final Duration TIME_TO_READ = Duration.ofSeconds(30);
    private static final int FIRST_ERROR_STATUS = 400;
    private static final int LONGEST_HEADING = 500;

    public enum Render {
        AUTO,
        ALWAYS,
        NEVER
    }

    /** {@code via} is "http" or "browser". */
    record Content(String url, String title, String via, String content, int page, int pages) implements Reply {
        @Override
        public String text() {
            return "url: " + url + (title.isEmpty() ? "" : "\ntitle: " + title) + "\nvia: " + via + "\n\n"
                    + Console.printable(content) + Paging.footer(page, pages);
        }
    }

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        Settings settings = options.settings(caller);
        String address = Addresses.complete(url, settings);
        if (Origins.of(address).isEmpty()) {
            throw PlumbException.usage(
                    "BROWSER_URL_INVALID", "'read' takes an http or https address.", "Open others with 'goto'.");
        }
        Duration timeout = settings.timeout().orElse(TIME_TO_READ);
        if (render == Render.ALWAYS) {
            return rendered(address, sessions, settings, timeout);
        }
        WebResource resource = WebResource.get(address, caller, caller.deadline(timeout));
        PlainPage page = resource.readable();
        if (resource.status() >= FIRST_ERROR_STATUS) {
            var refused = Diagnostic.error(
                    WebResource.FAILED,
                    "The server answered with HTTP " + resource.status() + ".",
                    "Check the address. If it needs a sign-in or a browser, use 'plumb browser goto'.");
            throw new PlumbException(
                    ExitStatus.FAILED, List.of(refused), content(resource.url(), page, "http", caller));
        }
        return page.needsRendering() && render == Render.AUTO
                ? rendered(address, sessions, settings, timeout)
                : content(resource.url(), page, "http", caller);
    }

    private Reply rendered(String address, Sessions sessions, Settings settings, Duration timeout) {
        Caller caller = settings.caller();
        String session = "read-" + UUID.randomUUID();
        Settings anonymous = settings.withFlag(Settings.Key.PROFILE, "").withFlag(Settings.Key.HEADLESS, true);
        try {
            var arrival = (Outcome)
                    sessions.run(session, anonymous, timeout, new GotoVerb(address, null, options).work(caller));
            var text =
                    (Passage) sessions.run(session, anonymous, timeout, new TextVerb(null, true, options).work(caller));
            var page = new PlainPage(requireNonNullElse(arrival.title(), ""), text.value(), false);
            return content(requireNonNullElse(arrival.url(), address), page, "browser", caller);
        } finally {
            var _ = sessions.stop(session);
        }
    }

    private Content content(String address, PlainPage page, String via, Caller caller) {
        var redactor = Redactor.of(caller.environment());
        Paged paged = paging.of(redactor.mask(page.text()).lines().toList());
        return new Content(
                PageText.line(redactor.mask(address), LONGEST_HEADING),
                PageText.line(redactor.mask(page.title()), LONGEST_HEADING),
                via,
                paged.text(),
                paged.page(),
                paged.pages());
    }
}
