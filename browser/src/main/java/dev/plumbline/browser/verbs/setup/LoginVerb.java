package dev.plumbline.browser.verbs.setup;

import dev.plumbline.browser.act.Navigation;
import dev.plumbline.browser.launch.Chrome;
import dev.plumbline.browser.launch.Executables;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Device;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.verbs.Addresses;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser login",
        summary = "Open a window to sign in, and keep the sign-in in a profile",
        details = {
            "Ends on Enter, when the window is closed, or once --until and --until-url hold.",
            "Sessions with the same --profile are then signed in."
        })
public record LoginVerb(
        @Arg("The address of the sign-in page") String url,

        @Option("The profile to keep it in (default: browser.profile)") @Nullable
        String profile,

        @Option("End once this is visible, such as 'text=Sign out'") @Nullable
        String until,

        @Option("End once the address contains this, or fits it if it has a *") @Nullable
        String untilUrl,

        @Option("How many milliseconds the person has") @Default("900000")
        int timeout,

        @Option("The browser to start") @Nullable String executable)
        implements BrowserVerb {
    public record SignedIn(String profile, SignIn.End endedBy) implements Reply {
        @Override
        public String text() {
            return "saved the profile; use it with --profile " + profile;
        }
    }

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        Settings settings = Settings.of(caller)
                .withFlag(Settings.Key.PROFILE, profile)
                .withFlag(Settings.Key.EXECUTABLE, executable)
                .withFlag(Settings.Key.HEADLESS, false);
        String name = settings.profile()
                .orElseThrow(() -> PlumbException.usage(
                        "BAD_USAGE", "A sign-in needs a profile to stay in.", "Add --profile NAME."));
        String address = Addresses.complete(url, settings);
        var signIn = new SignIn(caller, until == null ? null : Target.parse(until), untilUrl);
        Executables.require(settings).askForApproval(caller);
        Deadline launch = caller.deadline(Chrome.TIME_TO_LAUNCH);
        try (Browser browser = Browser.launch(settings, "'plumb browser login'", launch)) {
            // A person's page fills the window, whatever its size.
            Device.stopUsing(browser.shared().setups());
            Navigation.go(browser.tab(launch).page(), address, caller.deadline(Duration.ofMillis(timeout)));
            return new SignedIn(name, signIn.await(browser, caller.deadline(Duration.ofMillis(timeout))));
        }
    }
}
