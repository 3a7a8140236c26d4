package dev.plumbline.workflow.proof;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.SmokeBrowser;
import dev.plumbline.browser.Visit;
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
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Opens the app's smoke routes in a browser, from the clean checkout that the tests just passed in. */
record AppCheck(Change change) {
    private static final int MOST_PROBLEMS_LISTED = 10;

    record Result(List<Facts.PageSeen> pages, List<Diagnostic> problems) {}

    Result perform() {
        Config.App config = change.config().app();
        if (config.start() == null) {
            return new Result(List.of(), List.of());
        }
        Caller caller = change.cleanCheckout().caller();
        Duration limit = Duration.ofSeconds(config.timeoutSeconds());
        var result = new Result(new ArrayList<>(), new ArrayList<>());
        try (RunningApp app = RunningApp.start(caller, config);
                SmokeBrowser browser = SmokeBrowser.open(
                        change.project().caller(), change.config().browser(), caller.deadline(limit))) {
            Stream.concat(config.routes().stream(), change.facts().plan().routes().stream())
                    .distinct()
                    .forEach(route ->
                            visit(route, () -> browser.visit(app.urlOf(route), caller.deadline(limit)), result));
        } catch (PlumbException e) {
            if (!e.has(RunningApp.START_FAILED)) {
                throw e;
            }
            result.problems().addAll(e.diagnostics());
        }
        return result;
    }

    private void visit(String route, Supplier<Visit> opening, Result result) {
        Visit visit;
        try {
            visit = opening.get();
        } catch (PlumbException e) {
            if (e.has(Deadline.CANCELLED)) {
                throw e;
            }
            result.problems()
                    .add(broken(route, List.of(e.diagnostics().getFirst().message())));
            return;
        }
        String name = route.replaceAll("[^A-Za-z0-9]+", "-")
                .replaceFirst("^(.{0,40}).*", "$1")
                .replaceFirst("-$", "");
        String screenshot = "page-" + (result.pages().size() + 1) + name + ".png";
        change.write(change.layout().evidence() + "/" + screenshot, visit.screenshotPng());
        result.pages().add(new Facts.PageSeen(route, screenshot));
        if (!visit.problems().isEmpty()) {
            result.problems().add(broken(route, visit.problems()));
        }
    }

    private static Diagnostic broken(String route, List<String> problems) {
        return Diagnostic.error(
                        "PAGE_BROKEN",
                        problems.stream().limit(MOST_PROBLEMS_LISTED).collect(joining("\n")),
                        "Make the page load without console errors or failed requests.")
                .at(route);
    }
}
