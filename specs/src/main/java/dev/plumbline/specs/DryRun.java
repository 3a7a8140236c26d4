package dev.plumbline.specs;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.model.Merge;
import dev.plumbline.specs.model.Merger;
import dev.plumbline.specs.model.SpecFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The one merge behind planning, validating, applying and archiving. It writes nothing. */
final class DryRun {
    static final String MISSING = "DELTA_MISSING";

    /** How the OpenSpec CLI marks a change that is meant to have no delta. */
    private static final Pattern SKIP_SPECS = Pattern.compile("(?m)^skip_specs: +(?i:true)\\b");

    enum Purpose {
        PLAN,
        APPLY,
        ARCHIVE
    }

    private final SpecFormat format;
    private final Merger merger;

    DryRun(SpecFormat format, Caller caller) {
        this.format = format;
        merger = new Merger(format, caller);
    }

    MergePlan plan(String id, Purpose purpose) {
        Merger.Outcome outcome = merger.merge(List.of(id)).getFirst();
        List<Diagnostic> diagnostics = judge(outcome, purpose);
        if (diagnostics.stream().anyMatch(each -> each.severity() == Diagnostic.Severity.ERROR)) {
            throw new PlumbException(diagnostics);
        }
        return new MergePlan(outcome.updates(), diagnostics);
    }

    /** Every active change is merged, since any of them can collide with those that are asked about. */
    List<Diagnostic> validate(List<String> ids) {
        Set<String> asked = Set.copyOf(ids);
        List<Merger.Outcome> outcomes = merger.merge(format.activeChanges());
        Map<String, List<Diagnostic>> collisions = merger.collisions(outcomes);
        return outcomes.stream()
                .filter(outcome -> asked.contains(outcome.change()))
                .flatMap(outcome -> Stream.concat(
                        judge(outcome, Purpose.APPLY).stream(),
                        collisions.getOrDefault(outcome.change(), List.of()).stream()))
                .toList();
    }

    private List<Diagnostic> judge(Merger.Outcome outcome, Purpose purpose) {
        String folder = format.changesFolder() + "/" + outcome.change();
        boolean empty = outcome.deltas().isEmpty() && outcome.diagnostics().isEmpty();
        if (empty && (purpose == Purpose.PLAN || (purpose == Purpose.APPLY && !skipsSpecs(folder)))) {
            return List.of(Diagnostic.error(
                            MISSING,
                            "The change '" + outcome.change() + "' has no delta.",
                            "Write " + folder + "/" + format.deltaFile("CAPABILITY")
                                    + " with the requirements it changes.")
                    .at(folder + "/specs"));
        }
        return purpose == Purpose.PLAN || merger.foundBases()
                ? outcome.diagnostics()
                : outcome.diagnostics().stream().map(DryRun::withoutHistory).toList();
    }

    /** Only a history tells a misspelt name from a removal that an earlier apply has made. */
    private static Diagnostic withoutHistory(Diagnostic fault) {
        return fault.code().equals(Merge.REMOVE_MISSING) || fault.code().equals(Merge.REMOVE_ASSERT)
                ? new Diagnostic(
                        Diagnostic.Severity.WARNING, fault.code(), fault.message(), fault.target(), fault.fix())
                : fault;
    }

    private boolean skipsSpecs(String changeFolder) {
        Path metadata = format.root().resolve(changeFolder).resolve(".openspec.yaml");
        return Files.exists(metadata)
                && SKIP_SPECS.matcher(TextFiles.read(metadata)).find();
    }
}
