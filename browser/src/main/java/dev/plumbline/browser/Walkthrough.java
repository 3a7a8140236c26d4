package dev.plumbline.browser;

import dev.plumbline.browser.condition.SignInWall;
import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Screenshots;
import dev.plumbline.browser.script.Batch;
import dev.plumbline.browser.script.Playback;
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
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A walkthrough as proof of a scenario. An agent wrote it, so it gets less than a person's batch: a browser of its own,
 * only the verbs that a walkthrough records, addresses of the app under test, and the checkout's files.
 */
public record Walkthrough(Path checkout, String file) {
    private static final String SESSION = "proof";
    private static final Duration TIME_TO_LOOK = Duration.ofSeconds(10);

    /** Stands for the app while there is none, to see where an address would lead. */
    private static final String ANY_APP = "http://app.invalid/";

    /**
     * {@code failure} is the line that failed and why; {@code end} is the last page, with its uncaught exceptions. A
     * replay that met a sign-in wall ends there, and has neither passed nor failed.
     */
    public record Replay(@Nullable String failure, Visit end) {}

    /** Throws if it could not be replayed as proof. */
    public void check(Caller caller) {
        try (var commands = new BrowserCommands()) {
            var _ = parse(commands, player(caller, ANY_APP));
        }
    }

    /** {@code caller} is in the user's own checkout, and {@code config} is theirs. */
    public Replay replay(Caller caller, Config.Browser config, SavedLogin login, String appUrl) {
        Settings settings = SmokeBrowser.withoutProfile(caller, config).withFlag(Settings.Key.BASE_URL, appUrl);
        Caller player = player(caller, appUrl);
        try (var commands = new BrowserCommands()) {
            Batch batch = parse(commands, player);
            // Started apart, so that a browser which does not start is never taken for a failing app.
            var _ = commands.sessions().run(SESSION, settings, TIME_TO_LOOK, (browser, deadline) -> {
                login.lendTo(browser, deadline);
                return browser;
            });
            Iterator<List<Batch.Line>> legs = legs(batch).iterator();
            while (true) {
                List<Batch.Line> leg = legs.next();
                Playback played = new Batch(file, leg).play(player);
                PlumbException failure = played.failure();
                if (failure != null
                        && (failure.status() == ExitStatus.WRONG_USAGE || failure.has(Deadline.CANCELLED))) {
                    throw new PlumbException(failure.diagnostics());
                }
                Optional<String> wall = isAboutSigningIn(
                                leg.subList(0, played.done().size()))
                        ? Optional.empty()
                        : commands.sessions().run(SESSION, settings, TIME_TO_LOOK, (browser, deadline) -> {
                            var look = new SignInWall(browser.tab(deadline).page(), appUrl);
                            return failure == null ? look.inPlaceOfPage(deadline) : look.reason(deadline);
                        });
                if (failure != null || wall.isPresent() || !legs.hasNext()) {
                    return new Replay(
                            failure == null || wall.isPresent()
                                    ? null
                                    : describe(failure.diagnostics().getFirst()),
                            commands.sessions()
                                    .run(
                                            SESSION,
                                            settings,
                                            TIME_TO_LOOK,
                                            (browser, deadline) -> lastPage(browser, wall, deadline)));
                }
            }
        }
    }

    /** Each 'goto' starts a leg, so that a wall is noticed before the walkthrough leaves it behind. */
    private static List<List<Batch.Line>> legs(Batch batch) {
        List<List<Batch.Line>> legs = new ArrayList<>();
        for (Batch.Line line : batch.lines()) {
            if (legs.isEmpty() || line.verb().equals("goto")) {
                legs.add(new ArrayList<>());
            }
            legs.getLast().add(line);
        }
        return legs;
    }

    /** Lines that sign in or out, or expect to be asked to, mean to be on the sign-in page. */
    private static boolean isAboutSigningIn(List<Batch.Line> lines) {
        List<String> values = new ArrayList<>();
        lines.forEach(line -> Spelling.forEachValue(line.call().arguments(), (_, value) -> values.add(value)));
        return values.stream().anyMatch(SignInWall::isAboutSigningIn);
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

    private static Visit lastPage(Browser browser, Optional<String> wall, Deadline deadline) {
        Page page = browser.tab(deadline).page();
        // Refused requests and logged errors can be what the scenario is about.
        List<String> exceptions = page.journal().since(0).stream()
                .filter(entry -> entry.kind() == Journal.Kind.EXCEPTION)
                .map(Journal.Entry::line)
                .toList();
        return new Visit(exceptions, Screenshots.ofViewport(page, Screenshots.Format.PNG, deadline), wall);
    }
}
