package dev.plumbline.browser.act;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.locate.Locator;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.snapshot.LineDiff;
import dev.plumbline.browser.snapshot.Snapshot;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The course of every action: find the element, try until it can take it, wait for what follows, say what changed. */
public final class Actor {
    /** No event says that an obstacle has gone, so it is looked at about once a frame. */
    static final Duration RETRY = Duration.ofMillis(20);

    /** Once the action has happened it is reported, even if its wait used up the deadline. */
    private static final Duration TIME_TO_REPORT = Duration.ofSeconds(2);

    private static final Attempt NO_MATCH =
            new Attempt.Blocked("no element matches", "Take a snapshot to see what the page has.");

    private Actor() {}

    /** Without a target, the action gets the root of the main document. */
    public static Outcome perform(View view, @Nullable Target target, Action action, Deadline deadline) {
        try {
            return carryOut(view, target, action, deadline);
        } catch (PlumbException e) {
            // Actions quote the page in their failures.
            var masked = e.diagnostics().stream().map(view.page().redactor()::mask);
            throw new PlumbException(e.status(), masked.toList(), e.partial());
        }
    }

    private static Outcome carryOut(View view, @Nullable Target target, Action action, Deadline deadline) {
        Page page = view.page();
        Snapshot before = view.baseline(deadline);
        String url = page.mainFrame().url();
        while (true) {
            var aftermath = new Aftermath(page);
            switch (attempt(page, target, action, deadline)) {
                case Attempt.Done done -> {
                    boolean usable = aftermath.settle(done.element().world().frame(), deadline);
                    Deadline report =
                            Deadline.unlimited(deadline.cancellation()).within(TIME_TO_REPORT);
                    String summary = action.confirm(done, report);
                    if (!page.channel().isOpen()) {
                        return closed(page, aftermath, summary);
                    }
                    if (!usable || !before.document().isAlive()) {
                        return aftermath.reportArrival(summary, report);
                    }
                    List<String> changes = Attempts.orGiveUp(() -> view.refresh(report))
                            .map(after -> LineDiff.between(before.lines(), after.lines()))
                            .orElse(List.of("(the page is busy, so its changes are not known)"));
                    return aftermath.report(
                            summary, !url.equals(page.mainFrame().url()), null, changes);
                }
                case Attempt.Refused(String code, String message, String fix) ->
                    throw target == null ? new PlumbException(code, message, fix) : target.failure(code, message, fix);
                case Attempt.Blocked(String reason, String fix) -> deadline.waitingBecause(reason, fix);
                case Attempt.Stale _ -> {
                    page.channel().check();
                    if (target != null && target.kind() == Target.Kind.REF) {
                        throw target.stale();
                    }
                }
            }
            deadline.pause(RETRY);
        }
    }

    private static Attempt attempt(Page page, @Nullable Target target, Action action, Deadline deadline) {
        try {
            if (target == null) {
                return action.attempt(page, Element.root(page.mainFrame().world(deadline)), deadline);
            }
            return Locator.find(page, target, deadline)
                    .map(element -> action.attempt(page, element, deadline))
                    .orElse(NO_MATCH);
        } catch (CdpException e) {
            return new Attempt.Stale();
        }
    }

    /** A tab that closed itself is an outcome; one that crashed is an error. */
    private static Outcome closed(Page page, Aftermath aftermath, String summary) {
        try {
            page.channel().check();
        } catch (CdpException e) {
            page.journal().add(Journal.Kind.TAB, "closed " + page.mainFrame().url());
        }
        return aftermath.report(summary, false, null, List.of());
    }
}
