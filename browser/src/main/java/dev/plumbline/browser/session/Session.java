package dev.plumbline.browser.session;

import dev.plumbline.browser.attach.Endpoint;
import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.cdp.Connection;
import dev.plumbline.browser.launch.Chrome;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One named browser. Its commands run in order of arrival; {@link #stop} does not queue, and breaks the running one. */
public final class Session {
    /** A cancelled command needs longer only if it is stuck writing to a frozen browser. */
    private static final Duration TIME_TO_YIELD = Duration.ofSeconds(1);

    /** What a command does with the session's whole browser. */
    public interface Work<T> {
        T run(Browser browser, Deadline deadline);
    }

    /** What a command does with the session's current tab. */
    public interface Task<T> extends Work<T> {
        T run(View tab, Deadline deadline);

        @Override
        default T run(Browser browser, Deadline deadline) {
            return browser.inTab(this, deadline);
        }
    }

    private final String name;
    private final Page.Shared shared;
    private final Line line;
    private final Sessions.Welcome welcome;
    private final Cancellation stopped = new Cancellation();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile @Nullable Running running;

    /** The flags that the browser was started with. They hold until {@link #stop}, also for a restart. */
    private volatile Map<Settings.Key, String> startFlags = Map.of();

    private volatile boolean idledOut;

    /** Nothing runs before {@code predecessor}, an earlier session of this name, has let go of its profile. */
    Session(String name, Caller caller, @Nullable Session predecessor, Sessions.Welcome welcome) {
        this.welcome = welcome;
        this.name = name;
        shared = Page.Shared.of(caller);
        line = new Line(predecessor == null ? CompletableFuture.completedFuture(true) : predecessor.ended);
    }

    /** {@code timeout} starts once it is the command's turn and the browser is up. */
    <T> T run(Settings settings, Duration timeout, Work<T> work) {
        var cancellation = new Cancellation();
        try (var _ = settings.caller().cancellation().onCancel(cancellation::cancel);
                var _ = stopped.onCancel(cancellation::cancel)) {
            Deadline open = Deadline.unlimited(cancellation);
            return line.inTurn(open, () -> perform(settings.withEarlierFlags(startFlags), open, timeout, work));
        }
    }

    /** Says whether a browser was running. */
    boolean stop() {
        stopped.cancel();
        try {
            boolean wasRunning = isConnected();
            if (!Deadline.after(TIME_TO_YIELD).completes(line.emptied())) {
                discardBrowser();
                line.emptied().join();
            }
            discardBrowser();
            return wasRunning;
        } finally {
            ended.complete(true);
        }
    }

    boolean isStopped() {
        return stopped.isCancelled();
    }

    boolean isIdle() {
        return line.length() == 0 && !isConnected();
    }

    /** Asks the browser nothing, so it answers whatever that is doing. */
    Status status() {
        Running now = running;
        if (now != null) {
            return now.status(name, line.length());
        }
        return Status.without(
                name,
                line.length() > 0 ? Status.State.STARTING : idledOut ? Status.State.IDLED_OUT : Status.State.STOPPED);
    }

    private boolean isConnected() {
        Running now = running;
        return now != null && now.browser().isConnected();
    }

    private <T> T perform(Settings settings, Deadline open, Duration timeout, Work<T> work) {
        Deadline launch = open.within(Chrome.TIME_TO_LAUNCH);
        Running now = running;
        if (now == null) {
            now = start(settings, launch);
        } else {
            now.requireMatch(settings, name);
        }
        Browser browser = now.browser();
        try {
            browser.tab(launch);
            return work.run(
                    browser,
                    open.within(timeout)
                            .waitingBecause(
                                    "the page did not answer",
                                    "Allow more time with --timeout, or end a stuck page with 'plumb browser stop'."));
        } catch (CdpException e) {
            throw new PlumbException(
                    "BROWSER_PAGE_GONE", e.getMessage() + ".", "Take a snapshot to see where the browser is now.");
        } catch (PlumbException e) {
            if (e.has(Connection.CRASHED) && browser.isConnected()) {
                browser.dropEndedTabs();
            } else if (e.has(Connection.CRASHED)) {
                discardBrowser();
            }
            throw e;
        }
    }

    private Running start(Settings settings, Deadline deadline) {
        Duration idleLimit = settings.idleLimit();
        String endpoint = settings.flags().get(Settings.Key.CDP);
        Browser browser = endpoint == null
                ? Browser.launch(settings, "session '" + name + "'", shared, deadline)
                : Browser.attach(Endpoint.parse(endpoint), settings.caller(), shared, deadline);
        Running started = new Running(browser, settings);
        running = started;
        try {
            shared.guard().begin(started.browser(), settings, deadline);
            welcome.ready(started.browser(), settings, deadline);
        } catch (RuntimeException e) {
            discardBrowser();
            throw e;
        }
        startFlags = settings.flags();
        if (idledOut) {
            idledOut = false;
            settings.caller().console().progress("plumb: the idle browser had ended, so this is a new one.");
        }
        Thread.startVirtualThread(() -> watch(started, idleLimit));
        return started;
    }

    /** Ends an unused browser. Frees what a crashed one held, and leaves it for the next command to report. */
    private void watch(Running watched, Duration idleLimit) {
        var gone = new CompletableFuture<Boolean>();
        watched.browser().channel().onEnd(() -> gone.complete(true));
        while (!idleLimit.isZero()
                && !Deadline.after(idleLimit.minus(line.unusedFor())).completes(gone)) {
            line.ifUnusedFor(idleLimit, () -> {
                idledOut = true;
                discardBrowser();
            });
        }
        gone.join();
        watched.browser().close();
    }

    private void discardBrowser() {
        Running now = running;
        try {
            if (now != null) {
                now.browser().close();
            }
        } finally {
            running = null;
        }
    }
}
