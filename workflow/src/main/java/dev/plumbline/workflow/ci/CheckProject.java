package dev.plumbline.workflow.ci;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.process.Brood;
import dev.plumbline.specs.ProjectCoverage;
import dev.plumbline.specs.ProjectCoverage.Standing;
import dev.plumbline.specs.SpecCommands;
import dev.plumbline.workflow.knowledge.Findings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

@Verb(
        name = "check",
        summary = "Validate the specs, run the tests, replay the walkthroughs and check coverage",
        details = {
            "A step for CI. It works in this checkout as it stands, runs testing.setup and testing.command there, and"
                    + " reports every part even if one fails.",
            "Each scenario that has a proof must be green. One that has never had a proof passes, unless --strict."
        })
public record CheckProject(
        @Option("Read the reports that are there, and run no tests")
        boolean noTests,

        @Option("Read this report, or a glob of them, and run no tests")
        List<String> report,

        @Option("Fail on scenarios with no proof, and on walkthroughs that could not sign in")
        boolean strict) {

    public Reply run(Caller asker) {
        Config config = ConfigFile.load(asker.directory());
        Path root = ConfigFile.findProject(asker.directory()).orElse(asker.directory());

        var programs = new Brood(UUID.randomUUID().toString());
        Set<String> tokens = config.repo().adapter() == Config.Repo.Host.LOCAL
                ? Set.of()
                : config.repo().tokenVariables();
        Caller project = programs.adopt(asker.in(root).without(tokens));
        try {
            return new CheckReport(parts(asker, project, config)).orFailure(Redactor.of(asker.environment()));
        } finally {
            programs.end();
        }
    }

    private List<CheckPart> parts(Caller asker, Caller project, Config config) {
        CheckPart specs = CheckPart.of("specs", () -> specs(asker));
        CheckPart tests = noTests || !report.isEmpty()
                ? CheckPart.skipped("tests", "the reports are read as they are")
                : CheckPart.of("tests", () -> new SuiteRun(project, config.testing()).perform());
        ProjectCoverage coverage;
        try {
            coverage = ProjectCoverage.read(asker, report);
        } catch (PlumbException e) {
            return List.of(
                    specs,
                    tests,
                    CheckPart.skipped("walkthroughs", "no list of them can be read"),
                    CheckPart.failedOn("coverage", e));
        }
        var replays = new WalkthroughReplays(project, config, coverage, strict);
        return List.of(
                specs,
                tests,
                CheckPart.of("walkthroughs", replays::perform),
                CheckPart.of("coverage", () -> coverage(coverage, replays)));
    }

    private static Findings specs(Caller caller) {
        SpecCommands.Validated validated = SpecCommands.validateAll(caller);
        if (validated.specs() + validated.changes() == 0 && !Findings.hasError(validated.diagnostics())) {
            throw CheckPart.nothing("there are none");
        }
        return new Findings(
                Names.count(validated.specs(), "spec") + ", " + Names.count(validated.changes(), "active change"),
                validated.diagnostics());
    }

    private Findings coverage(ProjectCoverage coverage, WalkthroughReplays replays) {
        if (coverage.scenarios().isEmpty()) {
            throw CheckPart.nothing("there are no scenarios");
        }
        Map<Standing, Integer> counts = new EnumMap<>(Standing.class);
        List<Diagnostic> faults = new ArrayList<>();
        for (ProjectCoverage.Entry scenario : coverage.scenarios()) {
            Optional<Standing> replayed = replays.standingOf(scenario);
            Standing state = replayed.orElse(scenario.state());
            counts.merge(state, 1, Integer::sum);
            if (state == Standing.RED || state == Standing.MISSING || (strict && state == Standing.UNLISTED)) {
                List<String> notes = replayed.isPresent() ? List.of("See " + scenario.walkthrough()) : scenario.notes();
                faults.add(unproven(scenario, state, notes));
            }
        }
        if (counts.containsKey(Standing.MISSING)) {
            faults.addAll(coverage.warnings());
        }
        return new Findings(
                counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + Names.of(count.getKey()))
                        .collect(joining(", ")),
                faults);
    }

    private static Diagnostic unproven(ProjectCoverage.Entry scenario, Standing state, List<String> notes) {
        String fix = switch (state) {
            case RED -> "Make its proof pass.";
            case MISSING -> "Make its proof run. If a test was renamed, correct its name in the coverage map.";
            default -> "Give it a proof in the coverage.yaml of a change.";
        };
        String message = Stream.concat(
                        Stream.of("'" + scenario.name() + "' is " + Names.of(state) + "."), notes.stream())
                .collect(joining("\n  "));
        return new Diagnostic(Diagnostic.Severity.ERROR, "SCENARIO_UNPROVEN", message, scenario.source(), fix);
    }
}
