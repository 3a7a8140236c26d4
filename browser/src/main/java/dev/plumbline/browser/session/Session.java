package dev.plumbline.browser.session;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.cdp.Connection;
import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.launch.Executables;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Refs;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One named browser. Its commands run in order of arrival; {@link #stop} does not queue, and breaks the running one. */
public final class Session {
    private static final Duration TIME_TO_LAUNCH = Duration.ofSeconds(30);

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

    private final Page.Shared shared;
    private final Cancellation stopped = new Cancellation();
    private final AtomicReference<CompletableFuture<?>> lastInLine =
            new AtomicReference<>(CompletableFuture.completedFuture(true));
    private volatile @Nullable Browser browser;

    Session(Redactor redactor) {
        shared = new Page.Shared(new Journal(redactor), new Refs(), redactor);
    }

    /** {@code timeout} starts once it is the command's turn and the browser is up. */
    <T> T run(Caller caller, Duration timeout, Work<T> task) {
        var cancellation = new Cancellation();
        var finished = new CompletableFuture<Boolean>();
        CompletableFuture<?> previous = lastInLine.getAndSet(finished);
        try (var _ = caller.cancellation().onCancel(cancellation::cancel);
                var _ = stopped.onCancel(cancellation::cancel)) {
            Deadline open = Deadline.unlimited(cancellation);
            open.await(previous);
            open.check();
            return inTurn(caller, open, timeout, task);
        } finally {
            // A command that leaves the line early must not let the next one overtake the running one.
            var _ = previous.thenRun(() -> finished.complete(true));
        }
    }

    /** Says whether a browser was running. */
    boolean stop() {
        stopped.cancel();
        lastInLine.get().join();
        return discardBrowser();
    }

    boolean isIdle() {
        Browser running = browser;
        return lastInLine.get().isDone() && (running == null || !running.isConnected());
    }

    private <T> T inTurn(Caller caller, Deadline open, Duration timeout, Work<T> task) {
        Deadline launch = open.within(TIME_TO_LAUNCH);
        Browser running = browser;
        if (running == null) {
            // No executable from a project's config: the daemon runs nothing that a project names.
            running = Browser.launch(Executables.require(caller, null), caller, shared, launch);
            browser = running;
        }
        try {
            running.tab(launch);
            return task.run(
                    running,
                    open.within(timeout)
                            .waitingBecause(
                                    "the page did not answer",
                                    "Allow more time with --timeout, or end a stuck page with 'plumb browser stop'."));
        } catch (CdpException e) {
            throw new PlumbException(
                    "BROWSER_PAGE_GONE", e.getMessage() + ".", "Take a snapshot to see where the browser is now.");
        } catch (PlumbException e) {
            if (e.has(Connection.CRASHED) && running.isConnected()) {
                running.dropEndedTabs();
            } else if (e.has(Connection.CRASHED)) {
                discardBrowser();
            }
            throw e;
        }
    }

    private synchronized boolean discardBrowser() {
        Browser running = browser;
        browser = null;
        if (running != null) {
            running.close();
        }
        return running != null;
    }
}
