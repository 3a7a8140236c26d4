package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Diagnostic;
import java.util.List;

/** What a check of the project's knowledge found. */
public record Findings(String summary, List<Diagnostic> diagnostics) {
    public static boolean hasError(List<Diagnostic> diagnostics) {
        return diagnostics.stream().anyMatch(each -> each.severity() == Diagnostic.Severity.ERROR);
    }
}
