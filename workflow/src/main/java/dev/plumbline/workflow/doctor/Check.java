package dev.plumbline.workflow.doctor;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.workflow.knowledge.Findings;
import java.util.List;
import java.util.function.Function;

/** One area of the doctor's report. Whatever its examination throws becomes its own finding, and hides no other. */
record Check(String area, Function<Subject, Findings> examination) {
    enum Status {
        OK,
        WARNING,
        ERROR,
        SKIPPED
    }

    record Result(String area, Status status, String summary, List<Diagnostic> findings) {}

    /** Ends an examination that lacks what it needs; the message says what. */
    static final class Skipped extends RuntimeException {
        Skipped(String reason) {
            super(reason);
        }
    }

    Result run(Subject subject) {
        Findings findings;
        try {
            findings = examination.apply(subject);
        } catch (Skipped e) {
            return new Result(area, Status.SKIPPED, "not checked: " + e.getMessage(), List.of());
        } catch (PlumbException e) {
            findings = new Findings("cannot be used", e.diagnostics());
        } catch (RuntimeException | StackOverflowError e) {
            findings = new Findings(
                    "could not be checked",
                    List.of(Diagnostic.error(
                            "CHECK_FAILED",
                            "The check failed: " + e,
                            "Check the files' permissions, or report this.")));
        }
        var secrets = Redactor.of(subject.caller().environment());
        List<Diagnostic> placed = findings.diagnostics().stream()
                .map(finding -> secrets.mask(finding.target() == null ? finding.at(area) : finding))
                .toList();
        return new Result(area, statusOf(placed), secrets.mask(findings.summary()), placed);
    }

    private static Status statusOf(List<Diagnostic> findings) {
        if (Findings.hasError(findings)) {
            return Status.ERROR;
        }
        return findings.stream().anyMatch(finding -> finding.severity() == Diagnostic.Severity.WARNING)
                ? Status.WARNING
                : Status.OK;
    }
}
