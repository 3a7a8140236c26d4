package dev.plumbline.specs.coverage;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Folders;
import dev.plumbline.specs.MergePlan;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.Edit;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.SpecFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The scenarios to show, and the proofs listed for them.
 *
 * @param capabilities those that hold the scenarios; for a change, as it will leave them
 */
record Scope(List<ScenarioId> scenarios, List<Capability> capabilities, Listings listings) {
    static Scope ofTruth(SpecStore store) {
        SpecFormat format = store.format();
        List<Capability> capabilities =
                format.capabilityIds().parallelStream().map(format::read).toList();
        // A spec that cannot be read has no scenarios, and must not pass for covered.
        List<Diagnostic> faults = capabilities.stream()
                .filter(capability -> capability.requirements().isEmpty())
                .flatMap(capability -> capability.validate().stream())
                .filter(fault -> fault.severity() == Diagnostic.Severity.ERROR)
                .toList();
        if (!faults.isEmpty()) {
            throw new PlumbException(faults);
        }
        var listings = new Listings(format);
        for (String folder : archivedFolders(store)) {
            listings.followRenames(folder);
            listings.add(folder);
        }
        format.activeChanges().forEach(id -> listings.add(store.changeFolder(id)));
        List<ScenarioId> scenarios = capabilities.stream()
                .flatMap(capability -> scenariosOf(capability.id(), capability.requirements().stream()))
                .toList();
        return new Scope(scenarios, capabilities, listings);
    }

    static Scope ofChange(SpecStore store, String id, Caller caller) {
        SpecFormat format = store.format();
        var listings = new Listings(format);
        MergePlan plan;
        try {
            plan = store.preview(id, caller);
        } catch (PlumbException e) {
            if (e.has("DELTA_MISSING")) {
                return new Scope(List.of(), List.of(), listings);
            }
            throw e;
        }
        listings.add(store.changeFolder(id));
        List<Capability> capabilities = plan.updates().stream()
                .filter(update -> update.text() != null)
                .map(update -> format.parse(update.capability(), requireNonNull(update.text())))
                .toList();
        boolean applied = plan.updates().stream()
                .flatMap(update -> update.edits().stream())
                .allMatch(Edit.Keep.class::isInstance);
        return new Scope(applied ? scenariosOfDeltas(store, id) : plan.scenariosToProve(), capabilities, listings);
    }

    /** Once a change is applied, the truth no longer tells what was new in it. */
    private static List<ScenarioId> scenariosOfDeltas(SpecStore store, String id) {
        return store.format().deltas(store.changeFolder(id), new ArrayList<>()).stream()
                .flatMap(delta -> scenariosOf(
                        delta.capability(),
                        Stream.of(delta.modified(), delta.added(), delta.extended())
                                .flatMap(List::stream)))
                .toList();
    }

    private static Stream<ScenarioId> scenariosOf(String capability, Stream<Requirement> requirements) {
        return requirements.flatMap(requirement -> requirement.scenarios().stream()
                .filter(scenario -> !scenario.planned())
                .map(scenario -> new ScenarioId(capability, requirement.name(), scenario.name())));
    }

    /** Oldest first, since their names start with the date. */
    private static List<String> archivedFolders(SpecStore store) {
        Path root = store.format().root();
        Path archive = root.resolve(store.archiveFolder());
        if (!Files.isDirectory(archive)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(archive)) {
            return entries.filter(Files::isDirectory)
                    .map(folder -> Folders.relative(root, folder))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + archive, e);
        }
    }
}
