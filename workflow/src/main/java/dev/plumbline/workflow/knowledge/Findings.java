package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import java.util.List;

/** What a check found: its state in a few words, and each fault. */
public record Findings(String summary, List<Diagnostic> diagnostics) {
    public static Findings healthy(String summary) {
        return new Findings(summary, List.of());
    }

    public static boolean hasError(List<Diagnostic> diagnostics) {
        return count(diagnostics, Diagnostic.Severity.ERROR) > 0;
    }

    /** "1 error, 2 warnings". */
    public static String tally(List<Diagnostic> diagnostics) {
        return Names.count(count(diagnostics, Diagnostic.Severity.ERROR), "error") + ", "
                + Names.count(count(diagnostics, Diagnostic.Severity.WARNING), "warning");
    }

    private static long count(List<Diagnostic> diagnostics, Diagnostic.Severity severity) {
        return diagnostics.stream().filter(each -> each.severity() == severity).count();
    }
}
