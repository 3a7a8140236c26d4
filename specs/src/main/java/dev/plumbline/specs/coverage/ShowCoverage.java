package dev.plumbline.specs.coverage;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.specs.Evidence;
import dev.plumbline.specs.ProjectCoverage;
import dev.plumbline.specs.Proof;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.commands.SpecRoot;
import dev.plumbline.specs.model.Titles;
import dev.plumbline.specs.specbox.SpecBox;
import dev.plumbline.specs.specbox.SpecBoxProject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "coverage",
        effect = Verb.Effect.READS,
        summary = "Show which scenarios the test reports prove",
        details = "Each scenario is green, red, missing, manual or unlisted. It reads reports, and runs no test.",
        daemon = true)
public record ShowCoverage(
        @Option("Only the new and changed scenarios of this active change") @Nullable
        String change,

        @Option("A test report, or a glob of them, in place of the configured ones")
        List<String> report,

        @Option("Fail if a scenario is red, missing or unlisted")
        boolean strict) {

    public Reply run(Caller caller) {
        SpecRoot project = SpecRoot.find(caller);
        String id = change == null ? null : SpecRoot.idOf(change);
        Scope scope = id == null ? Scope.ofTruth(project.store()) : Scope.ofChange(project.store(), id, caller);
        var reports = new ReportFiles(project, specBox(project), report, caller.directory());
        List<Row> rows = judge(project, scope, reports);

        var table = CoverageTable.of(id, rows, reports);
        long unproven = rows.stream().filter(row -> !row.accepted()).count();
        if (strict && unproven > 0) {
            var fault = Diagnostic.error(
                    "SCENARIO_UNPROVEN",
                    "Not proven: " + unproven + " of " + Names.count(rows.size(), "scenario") + ".",
                    "Make the red tests pass, run the missing ones, and give each unlisted scenario a proof in coverage.yaml.");
            throw new PlumbException(ExitStatus.FAILED, List.of(fault), table);
        }
        return table;
    }

    public static ProjectCoverage ofProject(Caller caller, List<String> given) {
        SpecRoot project = SpecRoot.find(caller);
        var reports = new ReportFiles(project, specBox(project), given, caller.directory());
        List<Scope> scopes = new ArrayList<>(List.of(Scope.ofTruth(project.store())));
        for (String id : project.store().format().activeChanges()) {
            scopes.add(Scope.ofChange(project.store(), id, caller));
        }
        List<ProjectCoverage.Entry> entries = scopes.stream()
                .flatMap(scope -> judge(project, scope, reports).stream().map(row -> entry(row, scope)))
                .distinct()
                .toList();
        return new ProjectCoverage(project.folder(), entries, reports.warnings());
    }

    private static ProjectCoverage.Entry entry(Row row, Scope scope) {
        Listings.Listing listing =
                scope.listings().get(new ScenarioId(row.capability(), row.requirement(), row.scenario()));
        return new ProjectCoverage.Entry(
                Titles.squeeze(String.join(" › ", row.capability(), row.requirement(), row.scenario())),
                // spec-box's keys ask for a test of every assertion, also of those that nobody has automated.
                listing == null && row.tests().isEmpty() ? ProjectCoverage.Standing.UNLISTED : row.state(),
                row.source(),
                row.notes(),
                listing != null && listing.proof() instanceof Proof.Walkthrough(var file) ? file : null);
    }

    private static List<Row> judge(SpecRoot project, Scope scope, ReportFiles reports) {
        Map<ScenarioId, Evidence> byKey = specBox(project)
                .map(found -> KeyMatching.match(found, scope, reports))
                .orElse(Map.of());
        return scope.scenarios().stream()
                .map(scenario ->
                        Row.judge(scenario, scope.listings().get(scenario), byKey.get(scenario), reports.results()))
                .toList();
    }

    private static Optional<SpecBoxProject> specBox(SpecRoot project) {
        return project.store().format() instanceof SpecBox format ? Optional.of(format.project()) : Optional.empty();
    }
}
