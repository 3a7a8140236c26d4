package dev.plumbline.browser.verbs.lifecycle;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.browser.attach.Aside;
import dev.plumbline.browser.attach.OwnTabs;
import dev.plumbline.browser.attach.Provider;
import dev.plumbline.browser.cdp.Connection;
import dev.plumbline.browser.launch.Chrome;
import dev.plumbline.browser.launch.Grant;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.session.Status;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser attach",
        effect = Verb.Effect.ADDS,
        summary = "Work in the browser that the user has open, with their sign-ins",
        details = "The session gets tabs of its own there, and 'stop' closes only those. No browser is started.",
        daemon = true)
public record AttachVerb(
        @Option("auto, browseros, aside or chrome-cdp (default: $PLUMB_BROWSER_PROVIDER, or auto)") @Nullable
        String provider,

        @Option("The browser's DevTools address, http or ws") @Nullable
        String cdp,

        SessionOptions options)
        implements BrowserVerb {
    /** What a browser that cannot be used fails with, as opposed to a wrong setting. */
    private static final List<String> UNUSABLE = List.of(
            Provider.UNAVAILABLE,
            Provider.UNSUPPORTED,
            Aside.FAILED,
            Connection.CRASHED,
            "BROWSER_PAGE_GONE",
            Deadline.TIMEOUT);

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        if (caller.isRole()) {
            throw Grant.refusal("A role cannot use the user's own browser.", "Use the session that was opened for it.");
        }
        if (options.profile() != null || options.executable() != null) {
            throw PlumbException.usage(
                    "BAD_USAGE",
                    "The user's browser has its own profile and program.",
                    "Leave out --profile and --executable.");
        }
        String name = options.name(caller);
        Settings settings = options.settings(caller).withFlag(Settings.Key.PROVIDER, provider);
        List<Provider> providers =
                Provider.chosen(settings.fromUser(Settings.Key.PROVIDER), cdp != null, System.getProperty("os.name"));
        Status.Details running = sessions.status(name).browser();
        if (running == null) {
            OwnTabs.closeLeftovers(caller);
            attachToFirst(providers, sessions, name, settings);
        } else if (providers.stream().noneMatch(each -> Names.of(each).equals(running.provider()))) {
            throw Sessions.mismatch(name, requireNonNullElse(running.provider(), "a browser of its own"));
        } else if (sessions.aside(name).isPresent()) {
            Aside.refuseReadOnly(settings);
        } else {
            var _ = sessions.run(name, settings.withFlag(Settings.Key.CDP, cdp), Chrome.TIME_TO_LAUNCH, Browser::tab);
        }
        return StatusVerb.report(sessions, name);
    }

    private void attachToFirst(List<Provider> providers, Sessions sessions, String name, Settings settings) {
        List<Diagnostic> failures = new ArrayList<>();
        // A session that has crashed or idled out still has the settings of its last browser.
        var _ = sessions.stop(name);
        for (Provider each : providers) {
            try {
                attachTo(each, sessions, name, settings);
                return;
            } catch (PlumbException e) {
                var _ = sessions.stop(name);
                if (UNUSABLE.stream().noneMatch(e::has)) {
                    throw e;
                }
                failures.add(each.unavailable(e.diagnostics().getFirst().message()));
            }
        }
        throw new PlumbException(failures);
    }

    private void attachTo(Provider chosen, Sessions sessions, String name, Settings settings) {
        Caller caller = settings.caller();
        String endpoint = requireNonNullElse(cdp, chosen.endpoint(caller));
        if (chosen == Provider.ASIDE) {
            Aside.refuseReadOnly(settings);
            sessions.keep(name, Aside.connect(endpoint, caller, caller.deadline(Chrome.TIME_TO_LAUNCH)));
        } else {
            Settings attached =
                    settings.withFlag(Settings.Key.PROVIDER, Names.of(chosen)).withFlag(Settings.Key.CDP, endpoint);
            var _ = sessions.run(name, attached, Chrome.TIME_TO_LAUNCH, Browser::tab);
        }
    }
}
