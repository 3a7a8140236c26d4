package dev.plumbline.browser.launch;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.process.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the browser to run. It only looks at files, and runs none. */
public final class Executables {
    public static final String NOT_FOUND = "BROWSER_NOT_FOUND";

    /** Names on PATH and usual places, best first. */
    private static final List<String> SYSTEM = List.of(
            "chromium-headless-shell",
            "chrome-headless-shell",
            "/opt/google/chrome/chrome",
            macApp("Google Chrome"),
            "google-chrome-stable",
            "google-chrome",
            "/opt/google/chrome-beta/chrome",
            macApp("Google Chrome Beta"),
            "/opt/google/chrome-unstable/chrome",
            macApp("Google Chrome Dev"),
            "/opt/google/chrome-canary/chrome",
            macApp("Google Chrome Canary"),
            macApp("Chromium"),
            "chromium",
            "chromium-browser",
            "/opt/microsoft/msedge/msedge",
            macApp("Microsoft Edge"),
            "microsoft-edge",
            "/opt/brave.com/brave/brave-browser",
            macApp("Brave Browser"),
            "brave-browser",
            "brave",
            "chrome");

    private Executables() {}

    /** Empty if none is named and none is installed. One that is named and missing is an error. */
    public static Optional<Executable> find(Settings settings) {
        return named(settings).or(() -> {
            boolean headless = settings.headless();
            // A kept profile is shared with the window that a person signs in with, so the same kind should read it.
            Optional<Executable> full = headless && settings.profile().isEmpty()
                    ? Optional.empty()
                    : installed(settings).filter(found -> !found.isShell()).findFirst();
            return full.or(() -> headless ? installed(settings).findFirst() : Optional.empty());
        });
    }

    public static Executable require(Settings settings) {
        return find(settings).orElseThrow(() -> notFound(settings));
    }

    /** Every browser that can be found without being named, best first. */
    public static Stream<Executable> installed(Settings settings) {
        Caller caller = settings.caller();
        Stream<Supplier<Stream<Executable>>> places = Stream.of(
                () -> inOwnCache(settings),
                () -> Caches.ofOtherTools(caller),
                () -> SYSTEM.stream()
                        .flatMap(name -> Program.find(caller, name).stream())
                        .map(path -> new Executable(path, "system", null)));
        return places.flatMap(Supplier::get);
    }

    public static PlumbException notFound(Settings settings) {
        String orPackage = SystemPackage.installCommand(settings.caller())
                .map(command -> "\n       Or: " + command + "\n      ")
                .orElse("");
        return new PlumbException(
                NOT_FOUND,
                "No Chrome, Chromium, Edge or Brave " + (settings.headless() ? "" : "with a window ") + "was found.",
                "Run 'plumb browser install'." + orPackage + " Or set " + Settings.Key.EXECUTABLE.variable()
                        + " to a browser's path.");
    }

    private static Optional<Executable> named(Settings settings) {
        String flagOrVariable = settings.source(Settings.Key.EXECUTABLE);
        String key = "browser.executable";
        Caller caller = settings.caller();
        return settings.fromUser(Settings.Key.EXECUTABLE)
                .map(name -> new Executable(locate(caller, name, flagOrVariable), flagOrVariable, null))
                .or(() -> Optional.ofNullable(settings.config().executable())
                        .map(name -> locate(caller.in(settings.project()), name, key))
                        .map(path -> Executable.chosenByProject(path, key, settings.project())));
    }

    private static Path locate(Caller caller, String name, String setting) {
        return Program.find(caller, Settings.expandHome(caller, name))
                .orElseThrow(() -> new PlumbException(
                        NOT_FOUND,
                        setting + " names '" + name + "', which is not a program.",
                        "Correct it, or remove it to use an installed browser."))
                .normalize();
    }

    private static Stream<Executable> inOwnCache(Settings settings) {
        boolean projectChose = settings.config().cacheDir() != null
                && settings.fromUser(Settings.Key.CACHE_DIR).isEmpty();
        return Caches.programs(List.of(settings.cacheDir()))
                .map(path -> projectChose
                        ? Executable.chosenByProject(path, "browser.cacheDir", settings.project())
                        : new Executable(path, "cache", null));
    }

    private static String macApp(String name) {
        return "/Applications/" + name + ".app/Contents/MacOS/" + name;
    }
}
