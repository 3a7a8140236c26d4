package dev.plumbline.browser.guard;

import dev.plumbline.browser.act.Aftermath;
import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.journal.Activity;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Passes a stop to a person, and takes the work up again. A command ends as soon as a request is held. Once that is
 * approved, the next command sends it; a repeat of the command that caused it does nothing else, so nothing happens twice.
 */
final class Handover {
    private final Browser browser;
    private final Checkpoint checkpoint;
    private final Consents consents;
    private final boolean hasWindow;

    /** The held request that the caller was last told of. */
    private Checkpoint.@Nullable Held reported;

    /** The command that led to the held requests; none if the page sent them between commands. */
    private @Nullable Errand cause;

    Handover(Browser browser, Checkpoint checkpoint, Consents consents, boolean hasWindow) {
        this.browser = browser;
        this.checkpoint = checkpoint;
        this.consents = consents;
        this.hasWindow = hasWindow;
    }

    Reply run(Errand errand, Supplier<Reply> command, Deadline deadline) {
        var alarmed = new AtomicBoolean();
        checkpoint.watch(() -> {
            alarmed.set(true);
            deadline.cancellation().cancel();
        });
        try {
            Reply reply = resume(errand, deadline).orElseGet(() -> start(errand, command));
            if (!alarmed.get()) {
                return reply;
            }
        } catch (PlumbException | CdpException e) {
            if (!alarmed.get()) {
                throw e;
            }
        } finally {
            checkpoint.unwatch();
            if (checkpoint.first().isEmpty()
                    && browser.shared().dialogs().waiting().isEmpty()) {
                checkpoint.relax();
            }
        }
        throw report(checkpoint
                .first()
                .orElseThrow(() -> new CdpException("The tab was closed while its request was held")));
    }

    PlumbException toPerson(Stop stop, boolean repeat, @Nullable Reply result) {
        if (hasWindow) {
            checkpoint.handOver();
        }
        return Notice.handingOver(stop, hasWindow, repeat, result);
    }

    private Reply start(Errand errand, Supplier<Reply> command) {
        // Chrome answers nothing about a tab whose navigation is paused.
        if (errand.startsAfresh() || checkpoint.holdsNavigation()) {
            checkpoint.reset();
        }
        if (checkpoint.first().isEmpty()) {
            cause = errand.acts() && !errand.observes() ? errand : null;
        }
        return command.get();
    }

    /** Deals with what is held from before, and gives the reply if that was all that the command had to do. */
    private Optional<Reply> resume(Errand errand, Deadline deadline) {
        Checkpoint.Held held = checkpoint.first().orElse(null);
        if (held == null) {
            return Optional.empty();
        }
        boolean repeated = cause != null && errand.repeats(cause);
        if (!held.equals(reported)) {
            // The command before this one reported success, so its repeat would be a new action.
            cause = null;
            throw report(held);
        }
        if (!consents.spend(held.stop())) {
            if (repeated) {
                throw report(held);
            }
            return Optional.empty();
        }
        Optional<Reply> sent = send(held, deadline);
        Optional<Checkpoint.Held> next = checkpoint.first();
        if (next.isPresent()) {
            throw report(next.get());
        }
        return repeated ? sent : Optional.empty();
    }

    private Optional<Reply> send(Checkpoint.Held held, Deadline deadline) {
        Page page = browser.tabs()
                .currentIfAny()
                .orElseThrow(() -> new CdpException("The tab was closed"))
                .page();
        Activity activity = page.activity();
        var aftermath = new Aftermath(page);
        // The request began before this command, and is waited for all the same.
        activity.renew();
        String what = held.stop().action().replaceFirst("^send ", "");
        if (Attempts.orGiveUp(() -> deadline.await(checkpoint.release(held.request())))
                .isEmpty()) {
            throw new PlumbException(
                    "BROWSER_REQUEST_ABANDONED",
                    "The page gave up " + what + " before it was approved, so it was not sent.",
                    "Repeat the command; it will ask again.");
        }
        var _ = aftermath.settle(page.mainFrame(), deadline);
        return Optional.of(aftermath.reportArrival("sent the approved " + what, deadline));
    }

    private PlumbException report(Checkpoint.Held held) {
        reported = held;
        if (held.stop().reason().isApprovable()) {
            return consents.request(held.stop());
        }
        checkpoint.reset();
        return toPerson(held.stop(), false, null);
    }
}
