package dev.plumbline.workflow.proof;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.SmokeBrowser;
import dev.plumbline.browser.Visit;
import dev.plumbline.browser.Walkthrough;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.store.Change;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks at the app in a browser, from the clean checkout that the tests just passed in. */
final class AppCheck {
    private static final int MOST_PROBLEMS_LISTED = 10;

    private final Change change;
    private final List<Facts.PageSeen> pages = new ArrayList<>();
    private final List<Diagnostic> problems = new ArrayList<>();

    record Result(List<Facts.PageSeen> pages, List<Diagnostic> problems) {}

    AppCheck(Change change) {
        this.change = change;
    }

    /** Opens the smoke routes and the planner's, then replays the walkthroughs. */
    Result perform(Set<String> walkthroughs) {
        Config.App config = change.config().app();
        if (config.start() != null) {
            try (RunningApp app = RunningApp.start(change.cleanCheckout().caller(), config)) {
                visitRoutes(app);
                walkthroughs.forEach(file -> replay(app, file));
            } catch (PlumbException e) {
                if (!e.has(RunningApp.START_FAILED)) {
                    throw e;
                }
                problems.addAll(e.diagnostics());
            }
        }
        return new Result(pages, problems);
    }

    /** Those of the walkthroughs that pass. None does where the app does not exist yet. */
    Set<String> passing(Set<String> walkthroughs) {
        if (walkthroughs.isEmpty()) {
            return Set.of();
        }
        try (RunningApp app = RunningApp.start(
                change.cleanCheckout().caller(), change.config().app())) {
            return walkthroughs.stream()
                    .filter(file -> play(app, file).failure() == null)
                    .collect(Collectors.toSet());
        } catch (PlumbException e) {
            if (!e.has(RunningApp.START_FAILED)) {
                throw e;
            }
            return Set.of();
        }
    }

    private void visitRoutes(RunningApp app) {
        Caller caller = change.project().caller();
        Duration limit = Duration.ofSeconds(change.config().app().timeoutSeconds());
        try (SmokeBrowser browser = SmokeBrowser.open(caller, change.config().browser(), caller.deadline(limit))) {
            for (String route : Stream.concat(
                            change.config().app().routes().stream(), change.facts().plan().routes().stream())
                    .distinct()
                    .toList()) {
                try {
                    keep(route, browser.visit(app.urlOf(route), caller.deadline(limit)));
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

    private void replay(RunningApp app, String file) {
        Walkthrough.Replay replay = play(app, file);
        keep(file, replay.end());
        if (replay.failure() != null) {
            problems.add(Diagnostic.error(
                    "TESTS_FAILED", replay.failure(), "Change the product code until the walkthrough passes."));
        }
    }

    private Walkthrough.Replay play(RunningApp app, String file) {
        return new Walkthrough(change.cleanCheckout().folder(), file)
                .replay(change.project().caller(), change.config().browser(), app.urlOf("/"));
    }

    private void keep(String subject, Visit visit) {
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
