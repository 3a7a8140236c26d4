package dev.plumbline.browser.act;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.locate.Locator;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The course of every action: find the element, try until it can take it, wait for what follows, say what changed. */
public final class Actor {
    /** No event says that an obstacle has gone, so it is looked at about once a frame. */
    static final Duration RETRY = Duration.ofMillis(20);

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
        var step = new Step(view, deadline);
        while (true) {
            var aftermath = new Aftermath(page);
            switch (attempt(page, target, action, deadline)) {
                case Attempt.Done done -> {
                    boolean usable = aftermath.settle(done.element().world().frame(), deadline);
                    Deadline report = Step.timeToReport(deadline);
                    return step.report(aftermath, usable, action.confirm(done, report), report);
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
}
