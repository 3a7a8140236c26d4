package dev.plumbline.browser.page;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.guard.Guard;
import dev.plumbline.browser.journal.Activity;
import dev.plumbline.browser.journal.ConsoleEvents;
import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.network.Network;
import dev.plumbline.browser.network.Requests;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Redactor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** One tab, with all the processes that its frames and workers run in. */
public final class Page {
    /** The name of the setup that lets an action wait for the timers that it starts. */
    public static final String TIMERS = "timers";

    private static final int LONGEST_LINE = 500;
    private static final Duration BETWEEN_DOCUMENTS = Duration.ofMillis(5);

    /** What all tabs of a session have in common. */
    public record Shared(
            Journal journal,
            Refs refs,
            Redactor redactor,
            Setups setups,
            Network network,
            Dialogs dialogs,
            Guard guard,
            AtomicInteger tabCount) {
        public Shared(Journal journal, Refs refs, Redactor redactor) {
            this(journal, refs, redactor, new Setups());
            var _ = Device.DEFAULT.useIn(setups);
            var _ = setups.set(
                    TIMERS,
                    part -> part.channel()
                            .send("Page.addScriptToEvaluateOnNewDocument", Map.of("source", World.TIMERS_SCRIPT)));
        }

        public static Shared of(Caller caller) {
            var redactor = Redactor.of(caller.environment());
            return new Shared(new Journal(redactor), new Refs(), redactor);
        }

        private Shared(Journal journal, Refs refs, Redactor redactor, Setups setups) {
            this(
                    journal,
                    refs,
                    redactor,
                    setups,
                    new Network(redactor),
                    new Dialogs(setups),
                    new Guard(),
                    new AtomicInteger());
        }
    }

    private final int number;
    private final Channel channel;
    private final Shared shared;
    private final Activity activity = new Activity();
    private final Frames frames;
    private final Requests requests;
    /** Whether the tab had a document before it was set up. */
    private final CompletableFuture<Boolean> ready;

    /** Call it on the reader thread, as the tab attaches. */
    public Page(Channel channel, JsonNode target, Shared shared) {
        this.channel = channel;
        this.shared = shared;
        number = shared.tabCount().incrementAndGet();
        frames = new Frames(target.path("targetId").asString(), channel, activity);
        requests = new Requests(shared.journal(), activity);
        channel.failOnCrash();
        channel.onEnd(activity::endAll);
        shared.dialogs().follow(this);
        follow(channel, target);
        ready = channel.send("Page.getFrameTree", Map.of())
                .thenApply(reply -> frames.catchUp(reply.path("frameTree"), channel))
                .exceptionally(_ -> false);
    }

    /** For a tab that was not paused for us, and whose navigation we may have missed. */
    public void ifFoundLoaded(Runnable listener) {
        var _ = ready.thenAccept(loaded -> {
            if (loaded) {
                listener.run();
            }
        });
    }

    /** A navigation sent any sooner overtakes the set-up in the renderer, and its first events are lost. */
    public void awaitReady(Deadline deadline) {
        deadline.await(ready);
        if (!channel.isOpen()) {
            channel.check();
        }
    }

    /** What the caller knows the tab by. No other tab of the session ever has it. */
    public int number() {
        return number;
    }

    /** Counts the tab as navigating, for a call that Chrome answers before the navigation shows. */
    public void expectNavigation(String url) {
        frames.expectNavigation(url);
    }

    /** Chrome's code for why the tab shows its error page, if it does. */
    public Optional<String> loadError() {
        return frames.loadError();
    }

    /** The tab that a document of this session is in. */
    public Page tabOf(World world) {
        return setups().parts().stream()
                .filter(part -> part.channel().equals(world.channel()))
                .map(Setups.Part::page)
                .findFirst()
                .orElse(this);
    }

    public Setups setups() {
        return shared.setups();
    }

    public Dialogs dialogs() {
        return shared.dialogs();
    }

    public Guard guard() {
        return shared.guard();
    }

    public Channel channel() {
        return channel;
    }

    public Frame mainFrame() {
        return frames.main();
    }

    /** The tab's URL, fit to print. */
    public String address() {
        return printable(mainFrame().url());
    }

    /** A short text from the page as one line, with secrets masked. */
    public String printable(String text) {
        return PageText.line(redactor().mask(text), LONGEST_LINE);
    }

    public Activity activity() {
        return activity;
    }

    public Journal journal() {
        return shared.journal();
    }

    public Network network() {
        return shared.network();
    }

    public Refs refs() {
        return shared.refs();
    }

    public Redactor redactor() {
        return shared.redactor();
    }

    /** Reads from the main document, and starts over if another replaces it meanwhile. Not for anything with effects. */
    public <T> T read(Function<World, T> reader, Deadline deadline) {
        while (true) {
            try {
                return reader.apply(mainFrame().world(deadline));
            } catch (CdpException e) {
                channel.check();
                deadline.pause(BETWEEN_DOCUMENTS);
            }
        }
    }

    private void follow(Channel part, JsonNode target) {
        Setups.Kind kind = switch (target.path("type").asString("")) {
            case "page" -> Setups.Kind.TAB;
            case "iframe" -> Setups.Kind.FRAME;
            default -> Setups.Kind.WORKER;
        };
        if (kind != Setups.Kind.WORKER) {
            frames.follow(part, target);
            part.tell("Page.enable", Map.of());
            part.tell(
                    "Page.addScriptToEvaluateOnNewDocument",
                    Map.of("source", World.EARLY_SCRIPT, "worldName", World.NAME));
            // Keeps focus and animation frames going when another tab is in front.
            part.tell("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        }
        ConsoleEvents.record(part, journal());
        requests.follow(part);
        shared.network().follow(part);
        shared.setups().attach(new Setups.Part(this, part, kind));
        part.tell("Runtime.enable", Map.of());
        part.onAttached(List.of("iframe", "worker"), this::follow);
    }
}
