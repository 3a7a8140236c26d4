package dev.plumbline.workflow.ci;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.Reply;
import dev.plumbline.core.Table;
import java.util.List;
import java.util.stream.Stream;

/** The reply of {@code plumb check}. Its text leaves out the errors, which follow as those of any failed command. */
record CheckReport(List<CheckPart> parts) implements Reply {
    Reply orFailure(Redactor secrets) {
        var masked = new CheckReport(parts.stream()
                .map(part -> new CheckPart(
                        part.name(),
                        part.status(),
                        part.summary(),
                        part.findings().stream().map(secrets::mask).toList()))
                .toList());
        List<Diagnostic> errors = masked.findings(Diagnostic.Severity.ERROR).toList();
        if (!errors.isEmpty()) {
            throw new PlumbException(ExitStatus.FAILED, errors, masked);
        }
        return masked;
    }

    @Override
    public String text() {
        String table =
                Table.of(parts.stream().map(part -> List.of(Names.of(part.status()), part.name(), part.summary())));
        return Console.printable(
                Stream.concat(findings(Diagnostic.Severity.WARNING).map(Diagnostic::text), Stream.of(table))
                        .collect(joining("\n")));
    }

    private Stream<Diagnostic> findings(Diagnostic.Severity severity) {
        return parts.stream()
                .flatMap(part -> part.findings().stream())
                .filter(finding -> finding.severity() == severity)
                .distinct();
    }
}
