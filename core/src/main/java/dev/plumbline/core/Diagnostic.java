package dev.plumbline.core;

import org.jspecify.annotations.Nullable;

/**
 * One problem, as people and programs see it.
 *
 * @param code stable, for programs: {@code BROWSER_REF_STALE}
 * @param target what it is about, such as {@code file:line} or a selector
 * @param fix the next step to take
 */
public record Diagnostic(
        Severity severity,
        String code,
        String message,
        @Nullable String target,
        @Nullable String fix) {
    public enum Severity {
        ERROR,
        WARNING,
        INFO
    }

    public static Diagnostic error(String code, String message, String fix) {
        return new Diagnostic(Severity.ERROR, code, message, null, fix);
    }

    public static Diagnostic warning(String code, String message, String fix) {
        return new Diagnostic(Severity.WARNING, code, message, null, fix);
    }

    public Diagnostic at(String newTarget) {
        return new Diagnostic(severity, code, message, newTarget, fix);
    }

    public Diagnostic at(String file, int line) {
        return at(file + ":" + line);
    }

    public Diagnostic withMessage(String newMessage) {
        return new Diagnostic(severity, code, newMessage, target, fix);
    }

    public String text() {
        return Names.of(severity) + " " + code + (target == null ? "" : " at " + target) + ": " + message
                + (fix == null ? "" : "\n  fix: " + fix);
    }
}
