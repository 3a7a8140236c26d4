package dev.plumbline.workflow.doctor;

import dev.plumbline.agents.hosts.HostReport;
import dev.plumbline.agents.hosts.Installer;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.workflow.hosts.HostRoles;
import dev.plumbline.workflow.knowledge.Findings;
import java.util.List;
import java.util.stream.Stream;

/** Whether the installed hosts are as {@code plumb host install} would leave them. No run depends on it, so it only warns. */
final class HostCheck {
    private HostCheck() {}

    static Findings of(Subject subject) {
        var installer = new Installer(
                subject.git().orElseThrow(() -> new Check.Skipped("there is no repository with a commit")));
        try {
            if (installer.installed().isEmpty()) {
                return Findings.healthy("none; 'plumb host install' sets one up");
            }
            return findings(installer.check(Installer.Order.of(List.of()), HostRoles.in(subject.root())), List.of());
        } catch (PlumbException e) {
            List<Diagnostic> faults =
                    e.diagnostics().stream().map(Subject::asWarning).toList();
            return e.partial() instanceof HostReport report
                    ? findings(report, faults)
                    : new Findings("cannot be compared", faults);
        }
    }

    private static Findings findings(HostReport report, List<Diagnostic> faults) {
        return new Findings(
                String.join(", ", report.hosts()),
                Stream.concat(report.warnings().stream(), faults.stream()).toList());
    }
}
