package dev.plumbline.workflow.proof;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.SavedLogin;
import dev.plumbline.browser.SmokeBrowser;
import dev.plumbline.browser.Visit;
import dev.plumbline.browser.Walkthrough;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.store.Change;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Looks at the app in a browser, from the clean checkout that the tests just ran in. */
final class AppCheck {
    /** Follows the route or the walkthrough that a gap is about. */
    static final String NOT_CHECKED = " was not checked, because it needs a sign-in: ";

    private static final int MOST_PROBLEMS_LISTED = 10;

    private final Change change;
    private final Caller user;
    private final List<Facts.PageSeen> pages = new ArrayList<>();
    private final List<Diagnostic> problems = new ArrayList<>();
    private final List<String> gaps = new ArrayList<>();
    private SavedLogin login = SavedLogin.NONE;
    private String aboutLogin = "No login profile is configured.";

    record Result(List<Facts.PageSeen> pages, List<Diagnostic> problems, List<String> gaps) {}

    AppCheck(Change change) {
        this.change = change;
        user = change.project().caller();
    }

    /** Opens the smoke routes and the planner's, then replays the walkthroughs. */
    Result perform(Set<String> walkthroughs) {
        withApp((app, settings) -> {
            visitRoutes(app, settings);
            walkthroughs.forEach(file -> judge(file, play(app, file)));
        });
        return new Result(pages, problems, gaps);
    }

    /** Each walkthrough's replay; empty if the app does not start. */
    Optional<Map<String, Walkthrough.Replay>> replay(Set<String> walkthroughs) {
        Map<String, Walkthrough.Replay> replays = new HashMap<>();
        if (!walkthroughs.isEmpty()) {
            withApp((app, _) -> walkthroughs.forEach(file -> replays.put(file, play(app, file))));
        }
        return problems.isEmpty() ? Optional.of(replays) : Optional.empty();
    }

    private void withApp(BiConsumer<RunningApp, AppSettings> look) {
        AppSettings.of(change).ifPresent(settings -> {
            try (RunningApp app = RunningApp.start(change.cleanCheckout().caller(), settings)) {
                if (settings.loginProfile() != null) {
                    borrowLogin(settings.loginProfile(), app);
                }
                look.accept(app, settings);
            } catch (PlumbException e) {
                if (!e.has(RunningApp.START_FAILED)) {
                    throw e;
                }
                problems.addAll(e.diagnostics());
            }
        });
    }

    private void borrowLogin(String profile, RunningApp app) {
        Optional<SavedLogin> saved = SavedLogin.read(user, change.config().browser(), profile, app.urlOf("/"));
        login = saved.orElse(SavedLogin.NONE);
        aboutLogin = "The login profile '" + profile + "' "
                + (saved.isPresent() ? "was not accepted; it may have expired." : "does not exist on this machine.");
    }

    private void visitRoutes(RunningApp app, AppSettings settings) {
        Duration limit = settings.timeout();
        try (SmokeBrowser browser = SmokeBrowser.open(user, change.config().browser(), login, user.deadline(limit))) {
            for (String route : Stream.concat(settings.routes().stream(), change.facts().plan().routes().stream())
                    .distinct()
                    .toList()) {
                try {
                    keep(route, browser.visit(app.urlOf(route), user.deadline(limit)));
                } catch (PlumbException e) {
                    if (e.has(Deadline.CANCELLED)) {
                        throw e;
                    }
                    problems.add(
                            broken(route, List.of(e.diagnostics().getFirst().message())));
                }
            }
        }
    }

    private void judge(String file, Walkthrough.Replay replay) {
        keep(file, replay.end());
        if (replay.failure() != null) {
            problems.add(Diagnostic.error(
                    GreenCheck.TESTS_FAILED,
                    replay.failure(),
                    "Change the product code until the walkthrough passes."));
        }
    }

    private Walkthrough.Replay play(RunningApp app, String file) {
        return new Walkthrough(change.cleanCheckout().folder(), file)
                .replay(user, change.config().browser(), login, app.urlOf("/"));
    }

    private void keep(String subject, Visit visit) {
        if (visit.signInWall().isPresent()) {
            gaps.add(subject + NOT_CHECKED + visit.signInWall().get() + ". " + aboutLogin);
            return;
        }
        String name = ("-" + subject)
                .replaceAll("[^A-Za-z0-9]+", "-")
                .replaceFirst("^(.{0,40}).*", "$1")
                .replaceFirst("-$", "");
        String screenshot = "page-" + (pages.size() + 1) + name + ".png";
        change.write(change.layout().evidence() + "/" + screenshot, visit.screenshotPng());
        pages.add(new Facts.PageSeen(subject, screenshot));
        if (!visit.problems().isEmpty()) {
            problems.add(broken(subject, visit.problems()));
        }
    }

    private static Diagnostic broken(String subject, List<String> faults) {
        return Diagnostic.error(
                        "PAGE_BROKEN",
                        faults.stream().limit(MOST_PROBLEMS_LISTED).collect(joining("\n")),
                        "Make the page load without console errors or failed requests.")
                .at(subject);
    }
}
