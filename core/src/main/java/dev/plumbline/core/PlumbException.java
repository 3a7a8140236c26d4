package dev.plumbline.core;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A failure that the user can act on. It is rendered once, at the edge, and never as a stack trace. */
public final class PlumbException extends RuntimeException {
    private final ExitStatus status;
    private final List<Diagnostic> diagnostics;
    private final @Nullable Reply partial;

    /** {@code partial} is what the command has to show although it failed; its fields join the JSON envelope. */
    public PlumbException(ExitStatus status, List<Diagnostic> diagnostics, @Nullable Reply partial) {
        super(diagnostics.stream().map(Diagnostic::text).collect(joining("\n")));
        this.status = status;
        this.diagnostics = List.copyOf(diagnostics);
        this.partial = partial;
    }

    public PlumbException(List<Diagnostic> diagnostics) {
        this(ExitStatus.FAILED, diagnostics, null);
    }

    public PlumbException(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    public PlumbException(String code, String message, String fix) {
        this(Diagnostic.error(code, message, fix));
    }

    public static PlumbException usage(String code, String message, String fix) {
        return new PlumbException(ExitStatus.WRONG_USAGE, List.of(Diagnostic.error(code, message, fix)), null);
    }

    public ExitStatus status() {
        return status;
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    public @Nullable Reply partial() {
        return partial;
    }

    public boolean has(String code) {
        return diagnostics.stream().anyMatch(diagnostic -> diagnostic.code().equals(code));
    }
}
