package dev.plumbline.browser;

import dev.plumbline.browser.launch.ProfileCopy;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.network.Origins;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.state.Cookie;
import dev.plumbline.browser.state.StateFile;
import dev.plumbline.browser.state.StorageState;
import dev.plumbline.browser.state.WebStorage;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.config.Config;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A person's sign-in, lent to throw-away browsers. The app under test has another port in each run, and may call this
 * machine by another name, so what was saved for any address of its host is moved to the one that it has now.
 */
public final class SavedLogin {
    public static final SavedLogin NONE = new SavedLogin(new StorageState(List.of(), List.of()));

    private static final Set<String> THIS_MACHINE = Set.of("localhost", "127.0.0.1", "0.0.0.0", "[::1]");
    private static final Duration TIME_TO_READ = Duration.ofMinutes(1);

    private final StorageState state;

    private SavedLogin(StorageState state) {
        this.state = state;
    }

    /**
     * Empty if nothing is saved under that name.
     *
     * @param caller in the user's own checkout
     * @param source a profile's name, or the path of a storage state
     */
    public static Optional<SavedLogin> read(Caller caller, Config.Browser config, String source, String appUrl) {
        String origin = Origins.of(appUrl).orElseThrow();
        Optional<StorageState> saved = Config.App.namesStateFile(source)
                ? Optional.of(caller.directory().resolve(Settings.expandHome(caller, source)))
                        .filter(Files::exists)
                        .map(file -> new StateFile(file).state())
                : fromProfile(Settings.of(caller, caller.directory(), config), source, origin);
        return saved.map(found -> new SavedLogin(movedTo(origin, found.withoutExpiredCookies())));
    }

    /** A cookie that Chrome refuses is left out: the page will then ask for a sign-in, which is reported. */
    void lendTo(Browser browser, Deadline deadline) {
        if (!state.equals(NONE.state)) {
            Stream.concat(
                            state.cookies().stream().map(Cookie::value),
                            state.origins().stream()
                                    .flatMap(origin -> origin.localStorage().stream())
                                    .map(WebStorage.Item::value))
                    .filter(Redactor::looksRandom)
                    .forEach(browser.shared().redactor()::remember);
            var _ = state.restore(browser, deadline);
        }
    }

    private static Optional<StorageState> fromProfile(Settings settings, String name, String appOrigin) {
        Caller caller = settings.caller();
        if (!ProfileCopy.canBeMadeOf(name, caller)) {
            return Optional.empty();
        }
        Deadline deadline = caller.deadline(TIME_TO_READ);
        try (Browser browser = Browser.launchOnCopy(settings.withFlag(Settings.Key.PROFILE, name), deadline)) {
            ProfileCopy.likelyOrigins(name, caller).stream()
                    .filter(origin -> isSameHost(Origins.host(origin), Origins.host(appOrigin)))
                    .forEach(browser.shared().network()::noteOrigin);
            return Optional.of(StorageState.capture(browser, deadline));
        }
    }

    private static StorageState movedTo(String appOrigin, StorageState saved) {
        String host = Origins.host(appOrigin);
        // The last one of a name wins, so those that need no moving come last.
        List<Cookie> cookies = saved.cookies().stream()
                .sorted(Comparator.comparing(cookie -> cookie.domain().equals(host)))
                .map(cookie -> isSameHost(cookie.domain(), host) ? cookie.on(host) : cookie)
                .toList();
        List<StorageState.Origin> origins = saved.origins().stream()
                .sorted(Comparator.comparing(each -> each.origin().equals(appOrigin)))
                .map(each -> isSameHost(Origins.host(each.origin()), host)
                        ? new StorageState.Origin(appOrigin, each.localStorage())
                        : each)
                .toList();
        return new StorageState(cookies, origins);
    }

    private static boolean isSameHost(String one, String other) {
        return one.equals(other) || (THIS_MACHINE.contains(one) && THIS_MACHINE.contains(other));
    }
}
