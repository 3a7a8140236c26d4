package dev.plumbline.browser.attach;

import dev.plumbline.browser.launch.Settings;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.process.Program;
import java.time.Duration;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/**
 * One tab of ours in Aside. Its REPL shows neither input nor requests, so the stop rules cannot see what an action would
 * do, and the tab is only opened and read. Thread-safe.
 */
public final class Aside implements AutoCloseable {
    public static final String FAILED = "ASIDE_FAILED";

    private static final Duration TIME_TO_PROMPT = Duration.ofSeconds(5);
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(3);

    /** The address tells our tab from one that the user opens at the same moment. The list stays in the REPL. */
    private static final String OPEN = """
            await openTab(argument);
            return (await listBrowserTabs()).find((tab) => tab.url === argument).targetId;""";

    private static final String IS_OPEN = "return (await listBrowserTabs()).some((tab) => tab.targetId === argument);";

    /** Where a navigation ended. */
    public record Arrival(String url, String title) {}

    private final AsideRepl repl;
    private final OwnTabs own;

    Aside(AsideRepl repl, OwnTabs own) {
        this.repl = repl;
        this.own = own;
    }

    /** Returns once our tab is open. */
    public static Aside connect(String command, Caller caller, Deadline deadline) {
        String program = Program.find(caller, Settings.expandHome(caller, command))
                .orElseThrow(() ->
                        new PlumbException(Provider.UNAVAILABLE, "'" + command + "' was not found.", "Install it."))
                .toString();
        var aside = new Aside(
                AsideRepl.start(program, caller, deadline.within(TIME_TO_PROMPT)),
                OwnTabs.create(caller, true, program));
        try {
            aside.open(deadline);
            return aside;
        } catch (RuntimeException e) {
            aside.close();
            throw e;
        }
    }

    public static PlumbException unsupported(String what) {
        return new PlumbException(
                Provider.UNSUPPORTED,
                "Through Aside, " + what + " is not available.",
                "It has 'goto' for http addresses, and 'text' and 'html' for the whole page. For more, attach by DevTools.");
    }

    /** What a page sends by itself cannot be refused there. */
    public static void refuseReadOnly(Settings settings) {
        if (settings.readOnly()) {
            throw unsupported("--read-only");
        }
    }

    /** Opens another tab if the user has closed ours. */
    public synchronized Arrival go(String url, Deadline deadline) {
        for (String id : own.all()) {
            if (!repl.run(IS_OPEN, id, deadline).asBoolean()) {
                own.remove(id);
            }
        }
        if (own.all().isEmpty()) {
            open(deadline);
        }
        JsonNode arrival =
                inTab("await page.goto(argument); return {url: page.url(), title: await page.title()};", url, deadline);
        return new Arrival(
                arrival.path("url").asString(""), arrival.path("title").asString(""));
    }

    public synchronized String text(Deadline deadline) {
        return inTab("return await page.evaluate(() => document.body?.innerText);", "", deadline)
                .asString("");
    }

    public synchronized String html(Deadline deadline) {
        return inTab("return await page.content();", "", deadline).asString("");
    }

    /** A tab that it cannot reach stays on the ledger. */
    @Override
    public void close() {
        try (own;
                repl) {
            Deadline deadline = Deadline.after(TIME_TO_CLOSE);
            for (String id : own.all()) {
                if (repl.run(IS_OPEN, id, deadline).asBoolean()) {
                    repl.run("await closeTab(await attachBrowserTab(argument));", id, deadline);
                }
                own.remove(id);
            }
        } catch (PlumbException e) {
            // The next 'attach' tries again.
        }
    }

    private void open(Deadline deadline) {
        own.add(repl.run(OPEN, "about:blank#plumbline-" + UUID.randomUUID(), deadline)
                .asString());
    }

    /** Attaches each time, since the REPL's {@code page} is whichever tab was attached last. */
    private JsonNode inTab(String statements, String argument, Deadline deadline) {
        String id = own.all().stream()
                .findFirst()
                .orElseThrow(() -> new PlumbException(
                        FAILED, "Our tab in Aside was closed.", "Open a page with 'plumb browser goto URL'."));
        deadline.waitingBecause("Aside did not answer", "Allow more time with --timeout.");
        return repl.run("await attachBrowserTab(" + Json.compact(id) + "); " + statements, argument, deadline);
    }
}
