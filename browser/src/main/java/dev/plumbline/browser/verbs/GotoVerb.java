package dev.plumbline.browser.verbs;

import dev.plumbline.browser.act.Navigation;
import dev.plumbline.browser.act.Outcome;
import dev.plumbline.browser.attach.Aside;
import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.network.Origins;
import dev.plumbline.browser.session.Session;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser goto",
        effect = Verb.Effect.ADDS,
        summary = "Open a page",
        details = "Waits until the page and the requests that it starts have loaded, and names their errors.",
        daemon = true)
public record GotoVerb(
        @Arg("The address, such as localhost:3000/cart, or /cart with a base URL")
        String url,

        @Option("What a relative address starts from (default: browser.baseUrl)") @Nullable
        String baseUrl,

        SessionOptions options)
        implements Replayable, AsideVerb {
    @Override
    public Reply runIn(Aside aside, Caller caller, Deadline deadline) {
        String address = address(caller).orElseThrow();
        if (Origins.of(address).isEmpty()) {
            throw Aside.unsupported("such an address");
        }
        Aside.Arrival arrival = aside.go(address, deadline);
        UnaryOperator<String> printable =
                text -> PageText.line(Redactor.of(caller.environment()).mask(text), 500);
        return new Outcome(
                "opened",
                printable.apply(arrival.url()),
                printable.apply(arrival.title()),
                List.of(),
                List.of(),
                List.of());
    }

    @Override
    public Duration defaultTimeout() {
        return Duration.ofSeconds(30);
    }

    @Override
    public Optional<String> address(Caller caller) {
        return Optional.of(Addresses.complete(url, options.settings(caller).withFlag(Settings.Key.BASE_URL, baseUrl)));
    }

    @Override
    public Session.Work<Reply> task(Caller caller) {
        String address = address(caller).orElseThrow();
        return (browser, deadline) -> Navigation.go(browser.tab(deadline).page(), address, deadline);
    }
}
