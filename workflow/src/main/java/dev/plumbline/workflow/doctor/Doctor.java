package dev.plumbline.workflow.doctor;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.definitions.Definitions;
import dev.plumbline.workflow.knowledge.Findings;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;

@Verb(
        name = "doctor",
        summary = "Check the config, git, pull requests, tests, docs, wiki, specs, agent, hosts and browser",
        details = "It runs no tests and no agent, and fails only on errors.")
public record Doctor() {
    private static final List<Check> CHECKS = List.of(
            new Check("config", Subject::checkConfig),
            new Check("git", GitCheck::of),
            new Check("repo", RepositoryHostCheck::of),
            new Check("testing", TestingCheck::of),
            new Check("overrides", Doctor::overrides),
            new Check("docs", KnowledgeChecks::docs),
            new Check("decisions", KnowledgeChecks::decisions),
            new Check("wiki", KnowledgeChecks::wiki),
            new Check("specs", ToolChecks::specs),
            new Check("runner", ToolChecks::runner),
            new Check("hosts", HostCheck::of),
            new Check("browser", ToolChecks::browser));

    public static List<Command<?>> commands() {
        return List.of(Command.of(Doctor.class, Doctor::run));
    }

    private static Findings overrides(Subject subject) {
        Definitions definitions = Definitions.in(subject.root());
        return new Findings(Names.count(definitions.overrides().size(), "file"), definitions.unused());
    }

    Reply run(Caller caller) {
        var subject = new Subject(caller);
        List<Check.Result> results;
        // Together, since most of them wait for a program.
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            results =
                    CHECKS.stream()
                            .map(check -> CompletableFuture.supplyAsync(() -> check.run(subject), threads))
                            .toList()
                            .stream()
                            .map(CompletableFuture::join)
                            .toList();
        }
        caller.deadline(Duration.ofMinutes(1)).check();
        var report = new Report(results);
        List<Diagnostic> errors = report.findings().stream()
                .filter(finding -> finding.severity() == Diagnostic.Severity.ERROR)
                .toList();
        if (!errors.isEmpty()) {
            throw new PlumbException(ExitStatus.FAILED, errors, report);
        }
        return report;
    }

    /** Its text leaves out the errors, which are printed after it as those of any failed command. */
    record Report(List<Check.Result> areas) implements Reply {
        private static final int MOST_SHOWN = 10;

        List<Diagnostic> findings() {
            return areas.stream().flatMap(area -> area.findings().stream()).toList();
        }

        @Override
        public String text() {
            var text = new StringBuilder();
            for (Check.Result area : areas) {
                text.append("%-8s %-10s %s\n".formatted(Names.of(area.status()), area.area(), area.summary()));
                List<Diagnostic> lesser = area.findings().stream()
                        .filter(finding -> finding.severity() != Diagnostic.Severity.ERROR)
                        .toList();
                lesser.stream()
                        .limit(MOST_SHOWN)
                        .forEach(finding -> text.append(finding.text().indent(4)));
                if (lesser.size() > MOST_SHOWN) {
                    text.append("    ").append(lesser.size() - MOST_SHOWN).append(" more; --json lists them.\n");
                }
            }
            return Console.printable(text + (findings().isEmpty() ? "" : "\n" + Findings.tally(findings()) + "."));
        }
    }
}
