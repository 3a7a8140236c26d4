package dev.plumbline.browser.verbs.setup;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.install.Product;
import dev.plumbline.browser.install.Release;
import dev.plumbline.browser.install.Shelf;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser uninstall",
        summary = "Remove a browser that 'install' downloaded",
        details = "Profiles, and browsers of the system and of other tools, are left alone.")
public record UninstallVerb(
        @Arg("Which one") @Nullable Product browser,

        @Option("Only this version, milestone or revision") @Nullable
        String build,

        @Option("Every downloaded browser") boolean all,
        CacheOption cache)
        implements BrowserVerb {
    public UninstallVerb {
        if (all == (browser != null)) {
            throw new IllegalArgumentException("Name a browser, or give --all.");
        }
    }

    public record Removed(List<Release> removed) implements Reply {
        @Override
        public String text() {
            return removed.isEmpty()
                    ? "no browser had been downloaded"
                    : removed.stream()
                            .map(release -> "removed " + release.label())
                            .collect(joining("\n"));
        }
    }

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        var shelf = new Shelf(cache.settings(caller).cacheDir());
        List<Release> matching = shelf.list().stream()
                .filter(release -> all || release.browser() == browser)
                .filter(release -> build == null || (release.build() + ".").startsWith(build + "."))
                .toList();
        if (matching.isEmpty() && !all) {
            throw new PlumbException(
                    "BROWSER_NOT_INSTALLED",
                    shelf.folder() + " holds no such browser.",
                    "See 'plumb browser installed'; only those from the cache can be removed.");
        }
        matching.forEach(release -> shelf.remove(release, caller));
        return new Removed(matching);
    }
}
