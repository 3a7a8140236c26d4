package dev.plumbline.browser.guard;

import dev.plumbline.browser.launch.Grant;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.network.Origins;
import dev.plumbline.core.Caller;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Where the stop rules hold: everywhere but on the app under test. It is settled when the browser starts.
 *
 * @param everywhere for the user's own browser, in which even loopback is theirs
 * @param app the origin of the app under test
 */
record Territory(boolean everywhere, Optional<String> app) {
    private static final Pattern LOOPBACK =
            Pattern.compile("(?:.+\\.)?localhost\\.?|127(?:\\.\\d+){3}|0\\.0\\.0\\.0|\\[::1]");

    static Territory of(Settings settings, boolean attached) {
        return new Territory(
                attached,
                trustedBaseUrl(settings).flatMap(url -> Origins.of(url).or(() -> Origins.of("https://" + url))));
    }

    boolean holds(String url) {
        return everywhere
                || Origins.of(url.replaceFirst("^blob:", ""))
                        .filter(origin -> !app.equals(Optional.of(origin))
                                && !LOOPBACK.matcher(Origins.host(origin)).matches())
                        .isPresent();
    }

    /** An agent can set a variable or a flag, so those count only where no sign-in is kept, and never for a role. */
    private static Optional<String> trustedBaseUrl(Settings settings) {
        Caller caller = settings.caller();
        Optional<String> configured = Optional.ofNullable(settings.config().baseUrl());
        if (!caller.isRole()) {
            return settings.profile().isPresent() ? configured : settings.baseUrl();
        }
        // Without a run, the config is one that the role can edit.
        return Grant.run(caller)
                .flatMap(_ -> Grant.of(caller))
                .flatMap(grant -> Optional.ofNullable(grant.variables().get(Settings.Key.BASE_URL.variable()))
                        .or(() -> configured));
    }
}
