package dev.plumbline.browser.verbs.setup;

import dev.plumbline.browser.install.Catalogue;
import dev.plumbline.browser.install.Product;
import dev.plumbline.browser.install.Release;
import dev.plumbline.browser.install.Shelf;
import dev.plumbline.browser.install.Web;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser install",
        summary = "Download a browser",
        details = "Chrome and its headless shell come from Chrome for Testing, and Chromium from its snapshots.")
public record InstallVerb(
        @Arg("Which one") @Default("chrome") Product browser,

        @Option(
                "stable (default), beta, dev, canary, a milestone or a whole version; for chromium, latest (default) or a revision")
        @Nullable
        String build,

        @Option("Download from this address (default: $PLUMB_BROWSER_MIRROR, or Google's)") @Nullable
        String mirror,

        CacheOption cache)
        implements BrowserVerb {
    public record Installed(Product browser, String build, String executable, boolean downloaded) implements Reply {
        @Override
        public String text() {
            return (downloaded ? "installed " : "already installed: ") + Names.of(browser) + " " + build + "\n"
                    + executable;
        }
    }

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        var shelf = new Shelf(cache.settings(caller).cacheDir());
        try (var web = new Web(caller)) {
            var catalogue = new Catalogue(
                    web,
                    mirror != null
                            ? mirror
                            : caller.variable("PLUMB_BROWSER_MIRROR").orElse(null));
            Release release = catalogue.resolve(browser, build);
            Optional<Path> present = shelf.program(release);
            Path program =
                    present.orElseGet(() -> shelf.install(release, zip -> catalogue.download(release, zip), caller));
            return new Installed(browser, release.build(), program.toString(), present.isEmpty());
        }
    }
}
