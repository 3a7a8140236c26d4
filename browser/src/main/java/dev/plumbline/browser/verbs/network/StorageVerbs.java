package dev.plumbline.browser.verbs.network;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.state.ScratchTab;
import dev.plumbline.browser.state.WebStorage;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.Secret;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code plumb browser storage}. */
public final class StorageVerbs {
    private static final int LONGEST_IN_LIST = 200;

    private StorageVerbs() {}

    /** Which storage a verb means. */
    public record Where(
            @Option("Which storage") @Default("local") WebStorage.Area area,
            @Option(Places.ORIGIN) @Nullable String origin) {
        public Where {
            if (area == WebStorage.Area.SESSION && origin != null) {
                throw new IllegalArgumentException("sessionStorage belongs to the tab, so it takes no --origin.");
            }
        }

        /** A tab's sessionStorage is its own, and localStorage is shared with the user's tabs. */
        Session.Work<Reply> change(Use use) {
            Session.Work<Reply> work = use(use);
            return (browser, deadline) -> {
                if (area == WebStorage.Area.LOCAL) {
                    browser.requireOwn("localStorage");
                }
                return work.run(browser, deadline);
            };
        }

        Session.Work<Reply> use(Use use) {
            String other = Places.origin(origin);
            return (browser, deadline) -> {
                Redactor redactor = browser.shared().redactor();
                if (other == null) {
                    Channel tab = browser.tab(deadline).page().channel();
                    return use.run(WebStorage.shownIn(tab, area, deadline), redactor, deadline);
                }
                browser.requireOwn("the storage of other sites");
                browser.shared().network().noteOrigin(other);
                try (var scratch = new ScratchTab(browser.tabs().openUnlisted(deadline))) {
                    return use.run(scratch.localStorage(other, deadline), redactor, deadline);
                }
            };
        }
    }

    interface Use {
        Reply run(WebStorage storage, Redactor redactor, Deadline deadline);
    }

    @Verb(
            name = "browser storage list",
            effect = Verb.Effect.READS,
            summary = "List localStorage or sessionStorage",
            daemon = true)
    public record Show(Where where, SessionOptions options) implements TabVerb {
        record Listed(String origin, List<WebStorage.Item> items) implements Reply {
            @Override
            public String text() {
                return Replies.lines(items, item -> item.name() + "=" + item.value());
            }
        }

        @Override
        public Session.Work<Reply> task(Caller caller) {
            return where.use((storage, redactor, deadline) -> new Listed(
                    storage.origin(),
                    storage.items(deadline).stream()
                            .map(item -> new WebStorage.Item(
                                    PageText.line(redactor.mask(item.name()), LONGEST_IN_LIST),
                                    PageText.line(redactor.maskValue(item.name(), item.value()), LONGEST_IN_LIST)))
                            .toList()));
        }
    }

    @Verb(
            name = "browser storage",
            effect = Verb.Effect.READS,
            summary = "List localStorage or sessionStorage; also get, set, clear",
            daemon = true)
    public record Bare(Show list) implements BrowserVerb {
        @Override
        public Reply run(Sessions sessions, Caller caller) {
            return list.run(sessions, caller);
        }
    }

    @Verb(
            name = "browser storage get",
            effect = Verb.Effect.READS,
            summary = "Print the whole value of one key",
            daemon = true)
    public record Get(@Arg("The key") String key, Where where, SessionOptions options) implements TabVerb {
        @Override
        public Session.Work<Reply> task(Caller caller) {
            return where.use((storage, _, deadline) -> storage.items(deadline).stream()
                    .filter(item -> item.name().equals(key))
                    .map(item -> new Replies.Value(item.value()))
                    .findFirst()
                    .orElseThrow(() -> new PlumbException(
                            "BROWSER_STORAGE_KEY_MISSING",
                            "The " + storage.description() + " has no key '" + key + "'.",
                            "See 'plumb browser storage list'.")));
        }
    }

    @Verb(name = "browser storage set", summary = "Store a value", daemon = true)
    public record Put(
            @Arg("The key") String key,
            @Arg("The value") @Secret String value,
            Where where,
            SessionOptions options) implements Replayable {
        @Override
        public Session.Work<Reply> task(Caller caller) {
            return where.change((storage, redactor, deadline) -> {
                storage.set(List.of(new WebStorage.Item(key, value)), deadline);
                if (Redactor.isSecretName(key) && Redactor.looksRandom(value)) {
                    redactor.remember(value);
                }
                return new Replies.Done("set " + key + " in the " + storage.description());
            });
        }
    }

    @Verb(name = "browser storage clear", summary = "Remove one key, or all", daemon = true)
    public record Clear(@Arg("The key") @Nullable String key, Where where, SessionOptions options)
            implements Replayable {
        @Override
        public Session.Work<Reply> task(Caller caller) {
            return where.change((storage, _, deadline) -> new Replies.Cleared(storage.remove(key, deadline), "key"));
        }
    }
}
