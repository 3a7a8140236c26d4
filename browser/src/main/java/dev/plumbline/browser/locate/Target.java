package dev.plumbline.browser.locate;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a command names one element. {@code text} is as it was typed. */
public record Target(Kind kind, String value, String text) {
    public static final String HELP = "A ref such as e12, a CSS selector, text=..., aria=... or xpath=...";

    private static final Pattern REF = Pattern.compile("@?e(\\d{1,15})|\\[e(\\d{1,15})]");
    private static final Pattern PREFIXED = Pattern.compile("(css|text|aria|xpath)=(.*)", Pattern.DOTALL);

    public enum Kind {
        REF,
        CSS,
        TEXT,
        ARIA,
        XPATH
    }

    public static Target parse(String typed) {
        String text = typed.strip();
        Matcher ref = REF.matcher(text);
        if (ref.matches()) {
            return new Target(Kind.REF, requireNonNullElse(ref.group(1), ref.group(2)), text);
        }
        Matcher prefixed = PREFIXED.matcher(text);
        Target target = prefixed.matches()
                ? new Target(Kind.valueOf(prefixed.group(1).toUpperCase(Locale.ROOT)), prefixed.group(2), text)
                : new Target(Kind.CSS, text, text);
        if (target.value().isBlank()) {
            throw target.invalid("it is empty");
        }
        return target;
    }

    public PlumbException failure(String code, String message, String fix) {
        return new PlumbException(Diagnostic.error(code, message, fix).at(text));
    }

    public PlumbException stale() {
        return failure(
                "BROWSER_REF_STALE",
                "The element of " + text + " is gone or has another name now.",
                "Take a new snapshot and use its refs.");
    }

    PlumbException invalid(String reason) {
        return PlumbException.usage(
                "BROWSER_TARGET_INVALID",
                "'" + text + "' is not a target: " + reason + ".",
                "Give a ref such as e12, a CSS selector, text=..., aria=... or xpath=....");
    }
}
