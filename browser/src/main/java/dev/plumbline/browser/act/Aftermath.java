package dev.plumbline.browser.act;

import dev.plumbline.browser.journal.Activity;
import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Frame;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.snapshot.Excerpt;
import dev.plumbline.core.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Made just before a navigation or an action: waits for the work that follows, and reports it. */
public final class Aftermath {
    /** A long poll or a stuck image delays a command by this much, and never fails it. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** Each round is a response that starts further requests. A page that polls would go on for ever. */
    private static final int MAX_ROUNDS = 8;

    private static final int REPORT_BUDGET = 2000;

    private final Page page;
    private final long workMark;
    private final long journalMark;

    public Aftermath(Page page) {
        this.page = page;
        workMark = page.activity().mark();
        journalMark = page.journal().mark();
    }

    /**
     * Waits for navigation, requests and rendering. On a page that did nothing this is one call.
     *
     * @param frame where the action happened
     * @return false if the deadline passed while the tab had no usable document
     */
    public boolean settle(Frame frame, Deadline deadline) {
        Activity activity = page.activity();
        long seen = workMark;
        Deadline patience = deadline.within(PATIENCE);
        for (int round = 0; round < MAX_ROUNDS; round++) {
            if (isNavigating()) {
                if (!activity.await(() -> !isNavigating(), deadline)) {
                    return false;
                }
                patience = deadline.within(PATIENCE);
            }
            activity.await(() -> isNavigating() || running().isEmpty(), patience);
            boolean responsesCame = activity.mark() != seen;
            seen = activity.mark();
            if (!isNavigating()) {
                rest(frame, responsesCame, patience);
            }
            if (!isNavigating() && (activity.mark() == seen || patience.isExpired())) {
                break;
            }
        }
        return !isNavigating();
    }

    /** With the tab's address and title, for when it has another document. */
    public Outcome reportArrival(String done, Deadline deadline) {
        Optional<String> title = isNavigating()
                ? Optional.empty()
                : Attempts.orGiveUp(
                        () -> page.read(world -> world.call("title", deadline).asString(), deadline));
        return report(done, true, title.map(page::printable).orElse(null), List.of());
    }

    Outcome report(String done, boolean moved, @Nullable String title, List<String> changes) {
        var events = page.journal().since(journalMark).stream()
                .filter(entry -> entry.kind() != Journal.Kind.LOG && entry.kind() != Journal.Kind.WARNING)
                .map(Journal.Entry::line);
        var pending = running().stream().map(work -> page.printable(work.description()));
        return new Outcome(
                page.redactor().mask(done),
                moved ? page.address() : null,
                title,
                brief(events.toList(), "see 'plumb browser console'"),
                brief(changes, "take a snapshot"),
                brief(pending.toList(), "requests"));
    }

    private static void rest(Frame frame, boolean repaint, Deadline patience) {
        var _ = Attempts.orGiveUp(() -> frame.world(patience).call("rest", patience, repaint));
    }

    private boolean isNavigating() {
        return running().stream().anyMatch(Activity.Work::essential);
    }

    private List<Activity.Work> running() {
        return page.activity().runningSince(workMark);
    }

    private static List<String> brief(List<String> lines, String hint) {
        var excerpt = Excerpt.of(lines, REPORT_BUDGET);
        return excerpt.omitted() == 0
                ? lines
                : Stream.concat(excerpt.lines().stream(), Stream.of("… " + excerpt.omitted() + " more: " + hint))
                        .toList();
    }
}
