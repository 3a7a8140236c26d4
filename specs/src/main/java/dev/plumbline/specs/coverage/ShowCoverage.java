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
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.commands.SpecRoot;
import dev.plumbline.specs.specbox.SpecBox;
import dev.plumbline.specs.specbox.SpecBoxProject;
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
        Optional<SpecBoxProject> box =
                project.store().format() instanceof SpecBox format ? Optional.of(format.project()) : Optional.empty();
        var reports = new ReportFiles(project, box, report, caller.directory());
        Map<ScenarioId, Evidence> byKey =
                box.map(found -> KeyMatching.match(found, scope, reports)).orElse(Map.of());
        List<Row> rows = scope.scenarios().stream()
                .map(scenario ->
                        Row.judge(scenario, scope.listings().get(scenario), byKey.get(scenario), reports.results()))
                .toList();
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
}
