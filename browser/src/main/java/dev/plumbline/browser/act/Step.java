package dev.plumbline.browser.act;

import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.snapshot.LineDiff;
import dev.plumbline.browser.snapshot.Snapshot;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Made before something is done to a tab: remembers how it looked, and says afterwards what changed. */
public final class Step {
    /** Once a step has happened it is reported, even if its wait used up the deadline. */
    private static final Duration TIME_TO_REPORT = Duration.ofSeconds(2);

    private final View view;
    private final Optional<Snapshot> before;
    private final String url;
    private @Nullable Stillness stillness;

    private Step(View view, Optional<Snapshot> before) {
        this.view = view;
        this.before = before;
        url = view.page().mainFrame().url();
    }

    Step(View view, Deadline deadline) {
        this(view, Optional.of(view.baseline(deadline)));
        stillness = new Stillness(before.orElseThrow(), deadline);
    }

    /** For what is done to a whole tab, which needs no answer from its page beforehand. */
    public static Outcome run(View view, String done, Deadline deadline, Runnable effect) {
        var step = new Step(view, Attempts.orGiveUp(() -> view.baseline(deadline.within(TIME_TO_REPORT))));
        var aftermath = new Aftermath(view.page());
        effect.run();
        boolean usable = aftermath.settle(view.page().mainFrame(), deadline);
        return step.report(aftermath, usable, done, timeToReport(deadline));
    }

    static Deadline timeToReport(Deadline deadline) {
        return Deadline.unlimited(deadline.cancellation()).within(TIME_TO_REPORT);
    }

    /** A tab that closed itself is an outcome; one that crashed is an error. */
    Outcome report(Aftermath aftermath, boolean usable, String done, Deadline deadline) {
        Page page = view.page();
        if (page.channel().wasClosed()) {
            return aftermath.report(done, false, null, List.of());
        }
        if (!page.channel().isOpen()) {
            page.channel().check();
        }
        Snapshot old = before.filter(snapshot -> snapshot.document().isAlive()).orElse(null);
        if (!usable || old == null) {
            return aftermath.reportArrival(done, deadline);
        }
        List<String> changes = stillness != null && stillness.held(deadline)
                ? List.of()
                : Attempts.orGiveUp(() -> view.refresh(deadline))
                        .map(after -> Stream.concat(
                                        LineDiff.between(old.lines(), after.lines()).stream(),
                                        LineDiff.reordered(old.lines(), after.lines()).stream())
                                .toList())
                        // The reply to the dialog's answer will show them.
                        .orElseGet(() -> page.channel().isHeld()
                                ? List.of()
                                : List.of("(the page is busy, so its changes are not known)"));
        return aftermath.report(done, !url.equals(page.mainFrame().url()), null, changes);
    }
}
