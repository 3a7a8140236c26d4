package dev.plumbline.browser;

import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Screenshots;
import dev.plumbline.browser.script.Batch;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.command.Spelling;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A walkthrough as proof of a scenario. An agent wrote it, so it gets less than a person's batch: a browser of its own,
 * only the verbs that a walkthrough records, addresses of the app under test, and the checkout's files.
 */
public record Walkthrough(Path checkout, String file) {
    private static final String SESSION = "proof";
    private static final Duration TIME_FOR_PICTURE = Duration.ofSeconds(10);

    /** Stands for the app while there is none, to see where an address would lead. */
    private static final String ANY_APP = "http://app.invalid/";

    /** {@code failure} is the line that failed and why; {@code end} is the last page, with its uncaught exceptions. */
    public record Replay(@Nullable String failure, Visit end) {}

    /** Throws if it could not be replayed as proof. */
    public void check(Caller caller) {
        try (var commands = new BrowserCommands()) {
            var _ = parse(commands, player(caller, ANY_APP));
        }
    }

    /** {@code caller} is in the user's own checkout, and {@code config} is theirs. */
    public Replay replay(Caller caller, Config.Browser config, String appUrl) {
        Settings settings = Settings.of(caller, caller.directory(), config);
        Caller player = player(caller, appUrl);
        try (var commands = new BrowserCommands()) {
            Batch batch = parse(commands, player);
            // Started apart, so that a browser which does not start is never taken for a failing app.
            var _ = commands.sessions().run(SESSION, settings, TIME_FOR_PICTURE, Browser::tab);
            PlumbException failure = batch.play(player).failure();
            if (failure != null && (failure.status() != ExitStatus.FAILED || failure.has(Deadline.CANCELLED))) {
                throw new PlumbException(failure.diagnostics());
            }
            return new Replay(
                    failure == null ? null : describe(failure.diagnostics().getFirst()),
                    commands.sessions().run(SESSION, settings, TIME_FOR_PICTURE, Walkthrough::lastPage));
        }
    }

    private Caller player(Caller caller, String appUrl) {
        return caller.in(checkout).with(Map.of(Settings.Key.BASE_URL.variable(), appUrl));
    }

    private Batch parse(BrowserCommands commands, Caller player) {
        var table = new CommandTable(commands.all());
        Batch batch =
                Batch.parse(TextFiles.read(checkout.resolve(file)), file, table, List.of("--session", SESSION), player);
        for (Batch.Line line : batch.lines()) {
            if (!(line.call().arguments() instanceof Replayable verb)) {
                throw invalid(
                        line,
                        "'" + line.verb() + "' has no place in a walkthrough.",
                        "Keep only actions and expectations.");
            }
            Spelling.forEachValue(line.call().arguments(), (component, value) -> {
                if (!isAllowed(component.getName(), value, line)) {
                    throw invalid(
                            line,
                            "'" + value + "' reaches outside the app or the repository.",
                            "Use addresses like /cart, and committed files.");
                }
            });
            try {
                var _ = verb.task(player);
            } catch (PlumbException e) {
                throw invalid(
                        line,
                        e.diagnostics().getFirst().message(),
                        String.valueOf(e.diagnostics().getFirst().fix()));
            }
        }
        if (batch.lines().stream().noneMatch(line -> line.verb().startsWith("expect"))) {
            throw invalid(
                    batch.lines().getLast(),
                    "The walkthrough expects nothing.",
                    "Add an 'expect' line for the scenario's outcome.");
        }
        return batch;
    }

    private boolean isAllowed(String argument, String value, Batch.Line line) {
        return switch (argument) {
            case "session" -> value.equals(SESSION);
            case "profile", "executable", "baseUrl" -> false;
            case "url" -> !Set.of("goto", "page new").contains(line.verb()) || value.startsWith("/");
            case "file", "files" -> checkout.resolve(value).normalize().startsWith(checkout);
            default -> true;
        };
    }

    private PlumbException invalid(Batch.Line line, String message, String fix) {
        return new PlumbException(
                Diagnostic.error("WALKTHROUGH_INVALID", message, fix).at(file, line.number()));
    }

    private static String describe(Diagnostic problem) {
        return problem.target() + " failed: " + problem.message();
    }

    private static Visit lastPage(Browser browser, Deadline deadline) {
        Page page = browser.tab(deadline).page();
        // Refused requests and logged errors can be what the scenario is about.
        List<String> exceptions = page.journal().since(0).stream()
                .filter(entry -> entry.kind() == Journal.Kind.EXCEPTION)
                .map(Journal.Entry::line)
                .toList();
        return new Visit(exceptions, Screenshots.ofViewport(page, Screenshots.Format.PNG, deadline));
    }
}
