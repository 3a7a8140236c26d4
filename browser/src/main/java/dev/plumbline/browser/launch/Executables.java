package dev.plumbline.browser.launch;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.process.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the browser to run. */
public final class Executables {
    public static final String NOT_FOUND = "BROWSER_NOT_FOUND";

    private static final String VARIABLE = "PLUMB_BROWSER_EXECUTABLE";

    /** The headless shell comes first: it shows a first page in a third of the time. */
    private static final List<String> USUAL = List.of(
            "chromium-headless-shell",
            "chrome-headless-shell",
            "google-chrome-stable",
            "google-chrome",
            "chromium",
            "chromium-browser",
            "microsoft-edge",
            "brave-browser",
            "/opt/google/chrome/chrome",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            "/Applications/Chromium.app/Contents/MacOS/Chromium",
            "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
            "/Applications/Brave Browser.app/Contents/MacOS/Brave Browser");

    private Executables() {}

    /** Empty if none is named and none is installed. One that is named and missing is an error. */
    public static Optional<Path> find(Caller caller, @Nullable String configured) {
        return caller.variable(VARIABLE)
                .map(name -> named(caller, name, VARIABLE))
                .or(() -> Optional.ofNullable(configured).map(name -> named(caller, name, "browser.executable")))
                .or(() -> USUAL.stream()
                        .flatMap(name -> Program.find(caller, name).stream())
                        .findFirst());
    }

    public static Path require(Caller caller, @Nullable String configured) {
        return find(caller, configured).orElseThrow(() -> notFound(caller));
    }

    public static PlumbException notFound(Caller caller) {
        String install = SystemPackage.installCommand(caller)
                .map(command -> "Install one: " + command + "\n       Or")
                .orElse("Install Chrome or Chromium, or");
        return new PlumbException(
                NOT_FOUND,
                "No Chrome, Chromium, Edge or Brave was found.",
                install + " set " + VARIABLE + " to a browser's path.");
    }

    private static Path named(Caller caller, String name, String setting) {
        return Program.find(caller, name)
                .orElseThrow(() -> new PlumbException(
                        NOT_FOUND,
                        setting + " names '" + name + "', which is not a program.",
                        "Correct it, or remove it to use an installed browser."));
    }
}
