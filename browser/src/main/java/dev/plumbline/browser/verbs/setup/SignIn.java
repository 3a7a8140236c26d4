package dev.plumbline.browser.verbs.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.browser.condition.Presence;
import dev.plumbline.browser.condition.UrlPattern;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Waits for a person to finish signing in. */
public record SignIn(
        Caller caller, @Nullable Target until, @Nullable String untilUrl) {
    public enum End {
        ENTER,
        CONDITION,
        WINDOW_CLOSED
    }

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);
    private static final Duration LONGEST_LOOK = Duration.ofSeconds(1);

    End await(Browser browser, Deadline deadline) {
        boolean conditional = until != null || untilUrl != null;
        caller.console().progress("Sign in in the window, then press Enter here" + (conditional ? ", or wait." : "."));
        deadline.waitingBecause("the sign-in did not end", "Run it again, with a longer --timeout if need be.");
        CompletableFuture<Boolean> enter = enterKey();
        while (!deadline.within(BETWEEN_LOOKS).completes(enter)) {
            deadline.check();
            browser.channel().check();
            List<View> tabs = browser.tabs().all();
            if (tabs.isEmpty() && conditional) {
                throw new PlumbException(
                        "BROWSER_LOGIN_UNFINISHED",
                        "The window was closed before --until or --until-url held.",
                        "Run it again, and leave the window open.");
            }
            if (tabs.isEmpty()) {
                return End.WINDOW_CLOSED;
            }
            if (conditional && tabs.stream().anyMatch(tab -> isSignedIn(tab.page(), deadline.within(LONGEST_LOOK)))) {
                return End.CONDITION;
            }
        }
        return End.ENTER;
    }

    private boolean isSignedIn(Page page, Deadline deadline) {
        return Attempts.orGiveUp(() -> (untilUrl == null
                                || isAt(untilUrl, page.mainFrame().url()))
                        && (until == null
                                || Presence.visible(until).look(page, deadline).holds()))
                .orElse(false);
    }

    /** A sign-in page often names its goal in its query, as in {@code /login?next=/home}. */
    private static boolean isAt(String pattern, String url) {
        boolean aboutQuery = pattern.contains("?") || pattern.contains("=");
        return new UrlPattern(pattern, false).matches(aboutQuery ? url : url.replaceAll("\\?[^#]*", ""));
    }

    /** The end of input is not Enter: a script without a terminal must not close the window at once. */
    private CompletableFuture<Boolean> enterKey() {
        var pressed = new CompletableFuture<Boolean>();
        Thread.ofPlatform().daemon().name("enter-key").start(() -> {
            try {
                if (new BufferedReader(new InputStreamReader(caller.console().in(), UTF_8)).readLine() != null) {
                    pressed.complete(true);
                }
            } catch (IOException e) {
                // Input that cannot be read has ended too.
            }
        });
        return pressed;
    }
}
