package dev.plumbline.browser.locate;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a command names one element. {@code nth} picks one of several matches from 1, or is 0; {@code text} is as typed. */
public record Target(Kind kind, String value, int nth, String text) {
    public static final String HELP = "A ref such as e12, a CSS selector, text=..., aria=... or xpath=...";

    private static final Pattern REF = Pattern.compile("@?e(\\d{1,15})|\\[e(\\d{1,15})]");
    private static final Pattern PREFIXED = Pattern.compile("(css|text|aria|xpath)=(.*)", Pattern.DOTALL);
    private static final Pattern NTH = Pattern.compile(">> ?nth=([-\\w]*)$");
    private static final Pattern POSITION = Pattern.compile("\\d{1,5}");

    public enum Kind {
        REF,
        CSS,
        TEXT,
        ARIA,
        XPATH
    }

    public static Target parse(String typed) {
        String text = typed.strip();
        Matcher suffix = NTH.matcher(text);
        boolean picks = suffix.find();
        String selector = picks ? text.substring(0, suffix.start()).strip() : text;
        int nth = picks && POSITION.matcher(suffix.group(1)).matches() ? Integer.parseInt(suffix.group(1)) : 0;
        Matcher ref = REF.matcher(selector);
        Matcher prefixed = PREFIXED.matcher(selector);
        Target target;
        if (ref.matches()) {
            target = new Target(Kind.REF, requireNonNullElse(ref.group(1), ref.group(2)), nth, text);
        } else if (prefixed.matches()) {
            target = new Target(Kind.valueOf(prefixed.group(1).toUpperCase(Locale.ROOT)), prefixed.group(2), nth, text);
        } else {
            target = new Target(Kind.CSS, selector, nth, text);
        }
        if (target.value().isBlank()) {
            throw target.invalid("it is empty");
        }
        if (picks && (nth == 0 || target.kind() == Kind.REF)) {
            throw target.invalid("nth follows a selector, and counts from 1 to 99999");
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
