package dev.plumbline.browser.verbs.setup;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.act.Navigation;
import dev.plumbline.browser.launch.Chrome;
import dev.plumbline.browser.launch.Executable;
import dev.plumbline.browser.launch.Executables;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.launch.SystemPackage;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Screenshots;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser doctor",
        summary = "Check that the browser works here",
        details = "Checks the settings, then starts the chosen browser on a throw-away profile and has it draw a page.")
public record DoctorVerb(
        @Option("The browser to check (default: the one that would be chosen)") @Nullable
        String executable) implements BrowserVerb {
    public record Check(String name, String result) {}

    public record Checked(List<Check> checks) implements Reply {
        @Override
        public String text() {
            return Console.printable(checks.stream()
                    .map(check -> "%-9s %s".formatted(check.name(), check.result()))
                    .collect(joining("\n")));
        }
    }

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        List<Check> checks = new ArrayList<>();
        try {
            examine(Settings.of(caller).withFlag(Settings.Key.EXECUTABLE, executable), checks);
            return new Checked(checks);
        } catch (PlumbException e) {
            throw new PlumbException(e.status(), e.diagnostics(), new Checked(checks));
        }
    }

    private static String summary(Settings settings) {
        return String.join(
                ", ",
                settings.headless() ? "headless" : "with a window",
                "profile " + settings.profile().orElse("throw-away"),
                "base URL " + settings.baseUrl().map(new Redactor()::mask).orElse("none"),
                "viewport " + settings.viewport().orElse("default"),
                "timeout " + settings.timeout().map(Names::of).orElse("default"),
                "idle exit " + (settings.idleLimit().isZero() ? "never" : "after " + Names.of(settings.idleLimit())));
    }

    private static void examine(Settings settings, List<Check> checks) {
        Caller caller = settings.caller();
        checks.add(new Check("settings", summary(settings)));
        checks.add(new Check(
                "display", Chrome.hasDisplay(caller) ? "available" : "none, so 'login' and --headed cannot work"));
        checks.add(new Check("sandbox", SystemPackage.isRoot() ? "off, because Chrome has none for root" : "on"));
        Executable chosen = Executables.require(settings);
        checks.add(new Check("browser", chosen.path() + " (" + chosen.source() + ")"));
        chosen.askForApproval(caller);

        // As a flag, because the choice depends on the profile, which this check must not touch.
        Settings trial = settings.withFlag(Settings.Key.PROFILE, "")
                .withFlag(Settings.Key.HEADLESS, true)
                .withFlag(Settings.Key.EXECUTABLE, chosen.path());
        Deadline deadline = caller.deadline(Chrome.TIME_TO_LAUNCH);
        try (Browser browser = Browser.launch(trial, "'plumb browser doctor'", deadline)) {
            checks.add(new Check("start", browser.chrome().version() + " answered in " + Names.of(deadline.elapsed())));
            Page page = browser.tab(deadline).page();
            Navigation.go(page, "data:text/html,<h1>Plumbline</h1>", deadline);
            byte[] picture = Screenshots.ofViewport(page, Screenshots.Format.PNG, deadline);
            checks.add(new Check("page", "drawn, as a picture of " + Names.count(picture.length, "byte")));
        }
    }
}
