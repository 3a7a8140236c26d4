package dev.plumbline.browser.act;

import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.snapshot.LineDiff;
import dev.plumbline.browser.snapshot.Snapshot;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Deadline;
import java.util.List;
import java.util.Optional;

/** Something done to a whole tab, which is waited for and reported as an action on an element is. */
public final class Step {
    private Step() {}

    public static Outcome run(View view, String done, Deadline deadline, Runnable step) {
        Page page = view.page();
        Optional<Snapshot> before = Attempts.orGiveUp(() -> view.baseline(deadline));
        String url = page.mainFrame().url();
        var aftermath = new Aftermath(page);
        step.run();
        boolean usable = aftermath.settle(page.mainFrame(), deadline);
        if (!page.channel().isOpen()) {
            return aftermath.report(done, false, null, List.of());
        }
        if (!usable || before.isEmpty() || !before.get().document().isAlive()) {
            return aftermath.reportArrival(done, deadline);
        }
        List<String> changes = Attempts.orGiveUp(() -> view.refresh(deadline))
                .map(after -> LineDiff.between(before.get().lines(), after.lines()))
                .orElse(List.of());
        return aftermath.report(done, !url.equals(page.mainFrame().url()), null, changes);
    }
}
