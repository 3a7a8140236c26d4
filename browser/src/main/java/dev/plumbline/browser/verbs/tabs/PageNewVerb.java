package dev.plumbline.browser.verbs.tabs;

import dev.plumbline.browser.act.Navigation;
import dev.plumbline.browser.act.Outcome;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.browser.verbs.Addresses;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Verb(name = "browser page new", summary = "Open a tab and make it the current one", daemon = true)
public record PageNewVerb(
        @Arg("The address to open in it") @Nullable String url, SessionOptions options) implements LoadingVerb {
    @Override
    public Optional<String> address(Caller caller) {
        return Optional.ofNullable(url).map(typed -> Addresses.complete(typed, options.settings(caller)));
    }

    @Override
    public Session.Work<Reply> task(Caller caller) {
        String address = address(caller).orElse(null);
        return (browser, deadline) -> {
            browser.shared().dialogs().check();
            View tab = browser.tabs().open(deadline);
            String done = "opened tab " + tab.page().number();
            try {
                tab.page().awaitReady(deadline);
                return address == null ? Outcome.of(done) : Navigation.go(tab.page(), address, done, deadline);
            } catch (PlumbException e) {
                // A command that failed leaves the caller in the tab where it was.
                browser.tabs().close(tab);
                throw e;
            }
        };
    }
}
