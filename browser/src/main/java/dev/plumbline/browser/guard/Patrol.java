package dev.plumbline.browser.guard;

import dev.plumbline.browser.act.Aftermath;
import dev.plumbline.browser.act.Outcome;
import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.network.Paused;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.World;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The stop rules in one browser: before input, while a command runs, and on the page that it ends at. One command at a time. */
final class Patrol {
    private final Browser browser;
    private final Territory territory;
    private final List<RuleFile> added;
    private final Consents consents;
    private final Checkpoint checkpoint;
    private final Handover handover;
    private final @Nullable ReadOnly readOnly;
    private @Nullable Rules rules;

    /** The control that the running command has worked. */
    private Controls.@Nullable Control worked;

    /** The wall that the tab was last seen at. */
    private @Nullable Stop wall;

    Patrol(Browser browser, Settings settings, Deadline deadline) {
        this.browser = browser;
        boolean attached = browser.isAttached();
        territory = Territory.of(settings, attached);
        added = Rules.addedBy(settings.project());
        consents = new Consents(settings.caller());
        checkpoint = new Checkpoint(browser.shared(), territory, this::rules, consents);
        handover = new Handover(browser, checkpoint, consents, attached || !settings.headless());
        readOnly = settings.readOnly()
                ? new ReadOnly(
                        browser.shared(),
                        this::rules,
                        attached || settings.profile().isPresent())
                : null;
        browser.shared().network().screen(readOnly == null ? checkpoint : readOnly, deadline);
    }

    Reply run(Errand errand, Supplier<Reply> command, Deadline deadline) {
        worked = null;
        Supplier<Reply> watched = () -> errand.isScript() ? runScript(command, deadline) : command.get();
        String before = tab().map(page -> page.mainFrame().url()).orElse("");
        Reply reply = readOnly == null ? handover.run(errand, watched, deadline) : readOnly.run(errand, watched);
        if (errand.acts()) {
            tab().ifPresent(page -> lookForWall(page, errand, before, reply, deadline));
        }
        return reply;
    }

    void check(Page page, World world, Object where, String action, Deadline deadline) {
        boolean guarded = territory.holds(page.mainFrame().url());
        if (!guarded && readOnly == null) {
            return;
        }
        try {
            if (guarded && wall != null && wall.reason() == Reason.CAPTCHA_DETECTED) {
                requireNoCaptcha(page, deadline);
            }
            var controls = new Controls(rules());
            Controls.Control control = controls.find(world, where, deadline);
            worked = control;
            controls.judge(page, control, action, deadline).ifPresent(this::stopUnlessApproved);
        } catch (PlumbException e) {
            // What was armed for the input would swallow a person's own.
            var _ = world.send("disarm");
            throw e;
        }
    }

    void handOver() {
        checkpoint.handOver();
    }

    void approveRecording(String url, String task) {
        List<String> details =
                List.of("page: " + PageText.line(browser.shared().redactor().mask(url), 500), "task: " + task);
        stopUnlessApproved(
                new Stop(Reason.APPROVAL_NEEDED, Stop.siteOf(url), "record what you send and receive", details, url));
        checkpoint.reset();
    }

    void approveRequest(String method, String url, String body) {
        var request = Paused.planned(browser.channel(), method, url, body);
        Reason reason = new Writes(rules()).judge(request, true).orElse(Reason.IRREVERSIBLE_BOUNDARY);
        stopUnlessApproved(Writes.describe(reason, request, browser.shared().redactor()));
        // The approval is for that request alone, and for none of a page's.
        checkpoint.reset();
    }

    private void stopUnlessApproved(Stop stop) {
        if (readOnly != null) {
            throw ReadOnly.refusal(stop.action(), null);
        }
        if (!stop.reason().isApprovable()) {
            throw handover.toPerson(stop, false, null);
        }
        if (!consents.spend(stop)) {
            throw consents.request(stop);
        }
        checkpoint.allow(stop.reason());
    }

    /** Any field or slider of such a page may be the puzzle. */
    private void requireNoCaptcha(Page page, Deadline deadline) {
        wall = new Walls(rules()).find(page, Optional.empty(), true, deadline).orElse(null);
        if (wall != null && wall.reason() == Reason.CAPTCHA_DETECTED) {
            throw handover.toPerson(wall, true, null);
        }
    }

    /** No control says what a script means, so what it sends is suspect, and is waited for as an action's would be. */
    private Reply runScript(Supplier<Reply> command, Deadline deadline) {
        Page page = tab().filter(tab ->
                        readOnly != null || territory.holds(tab.mainFrame().url()))
                .orElse(null);
        if (page == null) {
            return command.get();
        }
        checkpoint.suspect();
        var aftermath = new Aftermath(page);
        Reply reply = command.get();
        var _ = aftermath.settle(page.mainFrame(), deadline);
        return reply;
    }

    /** Only 'goto' reports a wall that was reported before, so that the steps of a sign-in do not each stop. */
    private void lookForWall(Page page, Errand errand, String before, Reply reply, Deadline deadline) {
        String url = page.mainFrame().url();
        if (!territory.holds(url)) {
            wall = null;
            return;
        }
        boolean moved = errand.moved(reply) || !url.equals(before);
        if (!moved && !(reply instanceof Outcome outcome && !outcome.changes().isEmpty())) {
            return;
        }
        Controls.Control control = worked;
        Optional<String> asked = errand.address()
                .or(() -> Optional.ofNullable(control)
                        .map(link -> link.text("href"))
                        .filter(href -> !href.isEmpty()))
                .or(() -> Optional.of(control == null ? url : before))
                .filter(_ -> moved);
        boolean signingIn = control != null
                && rules().all
                        .terms(Rules.Place.CONTROLS, Reason.AUTH_REQUIRED)
                        .occurIn(Wording.of(control.text("name")));
        Stop earlier = wall;
        Stop found = Attempts.orGiveUp(() -> new Walls(rules()).find(page, asked, signingIn, deadline))
                .flatMap(stop -> stop)
                .orElse(null);
        wall = found != null || moved ? found : earlier;
        boolean known = found != null
                && earlier != null
                && earlier.reason() == found.reason()
                && earlier.site().equals(found.site());
        if (found != null && (!known || errand.address().isPresent())) {
            throw handover.toPerson(found, errand.address().isPresent(), reply);
        }
    }

    private Optional<Page> tab() {
        return browser.tabs().currentIfAny().map(View::page);
    }

    private synchronized Rules rules() {
        if (rules == null) {
            rules = new Rules(added);
        }
        return rules;
    }
}
