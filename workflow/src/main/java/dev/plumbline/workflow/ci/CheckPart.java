package dev.plumbline.workflow.ci;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.workflow.knowledge.Findings;
import java.util.List;
import java.util.function.Supplier;

/** One line of {@code plumb check}, and what it found. */
record CheckPart(String name, Result status, String summary, List<Diagnostic> findings) {
    private static final String NOTHING = "NOTHING_TO_CHECK";

    enum Result {
        OK,
        FAILED,
        SKIPPED
    }

    /** What the work throws becomes its finding, so that it hides no other part. */
    static CheckPart of(String name, Supplier<Findings> work) {
        try {
            Findings found = work.get();
            Result status = Findings.hasError(found.diagnostics()) ? Result.FAILED : Result.OK;
            return new CheckPart(name, status, found.summary(), found.diagnostics());
        } catch (PlumbException e) {
            return failedOn(name, e);
        }
    }

    static CheckPart failedOn(String name, PlumbException e) {
        if (e.has(Deadline.CANCELLED)) {
            throw e;
        }
        if (e.has(NOTHING)) {
            return skipped(name, e.diagnostics().getFirst().message());
        }
        return e.has("SPECS_MISSING")
                ? skipped(name, "there are no specs")
                : new CheckPart(name, Result.FAILED, "cannot be checked", e.diagnostics());
    }

    static CheckPart skipped(String name, String reason) {
        return new CheckPart(name, Result.SKIPPED, reason, List.of());
    }

    /** For a part to throw where the project has nothing of its kind. */
    static PlumbException nothing(String reason) {
        return new PlumbException(NOTHING, reason, "");
    }
}
