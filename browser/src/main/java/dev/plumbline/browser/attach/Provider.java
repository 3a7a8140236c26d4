package dev.plumbline.browser.attach;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Records;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A kind of browser that the user may have open. */
public enum Provider {
    BROWSEROS("PLUMB_BROWSEROS_CDP_URL", "http://127.0.0.1:9100", "Open BrowserOS"),
    ASIDE("PLUMB_ASIDE_COMMAND", "aside", "Open Aside with its command installed"),
    CHROME_CDP(
            "PLUMB_CHROME_CDP_URL",
            "http://127.0.0.1:9222",
            "Start Chrome with --remote-debugging-port and --user-data-dir");

    public static final String UNAVAILABLE = "UNAVAILABLE";
    public static final String UNSUPPORTED = "PROVIDER_UNSUPPORTED";
    private static final String AUTO = "auto";

    private final String variable;
    private final String usual;
    private final String advice;

    Provider(String variable, String usual, String advice) {
        this.variable = variable;
        this.usual = usual;
        this.advice = advice;
    }

    /** Those to try, in order, on the system of this {@code os.name}. A DevTools address leaves only one. */
    public static List<Provider> chosen(Optional<String> typed, boolean hasAddress, String system) {
        String name = typed.orElse(AUTO).strip().toLowerCase(Locale.ROOT);
        if (name.equals(AUTO)) {
            if (hasAddress) {
                return List.of(CHROME_CDP);
            }
            return system.startsWith("Mac") ? List.of(ASIDE, BROWSEROS, CHROME_CDP) : List.of(values());
        }
        List<String> names = Records.choices(Provider.class);
        if (!names.contains(name)) {
            throw PlumbException.usage(
                    "UNKNOWN_PROVIDER",
                    "There is no provider '" + name + "'.",
                    Names.suggest(
                            name, Stream.concat(Stream.of(AUTO), names.stream()).toList()));
        }
        var named = (Provider) Records.scalar(Provider.class, name);
        if (named == ASIDE && hasAddress) {
            throw PlumbException.usage("BAD_USAGE", "Aside is reached through its command alone.", "Leave out --cdp.");
        }
        return List.of(named);
    }

    /** Its DevTools address, or for Aside its command. */
    public String endpoint(Caller caller) {
        return caller.variable(variable).orElse(usual).strip();
    }

    /** How its failure is reported. */
    public Diagnostic unavailable(String cause) {
        return Diagnostic.error(
                        UNAVAILABLE,
                        cause,
                        advice + ", or correct " + (this == ASIDE ? "" : "--cdp or ") + variable + ".")
                .at(Names.of(this));
    }
}
