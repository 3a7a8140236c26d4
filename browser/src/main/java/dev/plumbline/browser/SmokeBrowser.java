package dev.plumbline.browser;

import dev.plumbline.browser.act.Navigation;
import dev.plumbline.browser.condition.SignInWall;
import dev.plumbline.browser.journal.Activity;
import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.page.Dialogs;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Screenshots;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** A browser of the caller's own process, for checking that pages load without errors. For one thread. */
public final class SmokeBrowser implements AutoCloseable {
    /** No event announces a timer that a page has set, so a page counts as loaded after this long without requests. */
    private static final Duration QUIET = Duration.ofMillis(300);

    private static final Duration LONGEST_WATCH = Duration.ofSeconds(10);

    private static final Pattern REFUSED = Pattern.compile("^request-failed: HTTP 40[13] ");

    private final Browser browser;

    private SmokeBrowser(Browser browser) {
        this.browser = browser;
    }

    public static SmokeBrowser open(Caller caller, Config.Browser config, SavedLogin login, Deadline deadline) {
        Browser browser = Browser.launch(withoutProfile(caller, config), "a check of the app", deadline);
        try {
            browser.shared().dialogs().setPolicy(Dialogs.Policy.DISMISS);
            login.lendTo(browser, deadline);
            return new SmokeBrowser(browser);
        } catch (RuntimeException e) {
            browser.close();
            throw e;
        }
    }

    /** Code that an agent wrote never runs in the user's own profile. */
    static Settings withoutProfile(Caller caller, Config.Browser config) {
        return Settings.of(caller, caller.directory(), config).withFlag(Settings.Key.PROFILE, "");
    }

    /** A page that cannot be reached is a problem in the result. One that never loads is a timeout. */
    public Visit visit(String url, Deadline deadline) {
        // A tab for each visit, so that one page's late errors are not blamed on the next.
        Page page = browser.tab(deadline).page();
        try {
            long start = page.activity().mark();
            open(page, url, deadline);
            Duration half = deadline.remaining().dividedBy(2);
            watch(page.activity(), start, deadline.within(half).within(LONGEST_WATCH));
            byte[] screenshot = Screenshots.ofViewport(page, Screenshots.Format.PNG, deadline);
            // A sign-in page asks who the user is, and is rightly told that there is none.
            List<String> problems = problems(page).stream()
                    .filter(REFUSED.asPredicate().negate())
                    .toList();
            return new Visit(problems, screenshot, new SignInWall(page, url).reason(deadline));
        } finally {
            browser.closeTabs();
        }
    }

    @Override
    public void close() {
        browser.close();
    }

    private static void open(Page page, String url, Deadline deadline) {
        try {
            Navigation.go(page, Navigation.url(url), deadline);
        } catch (PlumbException e) {
            if (!e.has(Navigation.FAILED)) {
                throw e;
            }
            if (problems(page).isEmpty()) {
                page.journal()
                        .add(
                                Journal.Kind.REQUEST_FAILED,
                                e.diagnostics().getFirst().message());
            }
        }
    }

    private static void watch(Activity activity, long start, Deadline deadline) {
        while (activity.await(() -> activity.runningSince(start).isEmpty(), deadline)) {
            long seen = activity.mark();
            if (!activity.await(() -> activity.mark() != seen, deadline.within(QUIET))) {
                return;
            }
        }
    }

    private static List<String> problems(Page page) {
        return page.journal().since(0).stream()
                .filter(entry -> entry.kind().isProblem())
                .map(Journal.Entry::line)
                .distinct()
                .toList();
    }
}
