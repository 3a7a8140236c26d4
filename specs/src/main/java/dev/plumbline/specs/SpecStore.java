package dev.plumbline.specs;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.specs.model.CapabilityUpdate;
import dev.plumbline.specs.model.Merge;
import dev.plumbline.specs.model.Merger;
import dev.plumbline.specs.model.SpecFormat;
import dev.plumbline.specs.openspec.OpenSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A project's specs and the changes to them. Folders are relative to the project's root, with forward slashes. */
public final class SpecStore {
    private static final Pattern DATED = Pattern.compile("\\d{4}-\\d\\d-\\d\\d-");
    private static final String ARCHIVE = "archive";

    private final Path root;
    private final SpecFormat format;

    private SpecStore(Path root, SpecFormat format) {
        this.root = root;
        this.format = format;
    }

    /** Touches no file. */
    public static SpecStore open(Path projectRoot, Config.Spec config) {
        Path root = projectRoot.toAbsolutePath().normalize();
        return switch (config.adapter()) {
            case OPENSPEC ->
                new SpecStore(root, new OpenSpec(root, config.openspec().root()));
        };
    }

    public String truthFolder() {
        return format.truthFolder();
    }

    public String changesFolder() {
        return format.changesFolder();
    }

    public String changeFolder(String id) {
        if (!id.matches("[^./\\\\\\x00][^/\\\\\\x00]*") || id.equalsIgnoreCase(ARCHIVE)) {
            throw new PlumbException(
                    "CHANGE_ID_INVALID", "'" + id + "' cannot name a change.", "Use a name such as add-discount.");
        }
        return changesFolder() + "/" + id;
    }

    public String archiveFolder() {
        return changesFolder() + "/" + ARCHIVE;
    }

    /** Tells a planning agent where deltas go and how to write them. */
    public String deltaGuide() {
        return format.deltaGuide();
    }

    /** A dry run of the merge that {@link #archive} does. It fails with every fault that it finds. */
    public MergePlan plan(String id) {
        List<Diagnostic> faults = new ArrayList<>();
        List<CapabilityUpdate> updates = merge(id, faults);
        if (updates.isEmpty() && faults.isEmpty()) {
            faults.add(Diagnostic.error(
                            "DELTA_MISSING",
                            "The change '" + id + "' has no delta.",
                            "Write " + changeFolder(id) + "/specs/CAPABILITY/spec.md with the requirements it changes.")
                    .at(changeFolder(id) + "/specs"));
        }
        failOn(faults);
        return new MergePlan(updates);
    }

    /**
     * Applies the change's deltas, if it has any, and moves its folder to the archive. Nothing is written unless every
     * delta merges, and a run that was cut short can be repeated.
     *
     * @return the folder's new path
     */
    public String archive(String id, LocalDate date) {
        String source = changeFolder(id);
        String target = archiveFolder() + "/" + (DATED.matcher(id).lookingAt() ? id : date + "-" + id);
        if (!Files.isDirectory(root.resolve(source))) {
            throw new PlumbException(
                    Diagnostic.error("CHANGE_MISSING", "There is no change '" + id + "'.", "Check its name.")
                            .at(source));
        }
        if (Files.exists(root.resolve(target))) {
            throw new PlumbException(Diagnostic.error(
                            "ARCHIVE_EXISTS", "The archive already has this folder.", "Rename it or the change.")
                    .at(target));
        }
        List<Diagnostic> faults = new ArrayList<>();
        List<CapabilityUpdate> updates = merge(id, faults);
        // In a plan this is most likely a misspelt name. Here it is what a run that was cut short leaves.
        faults.removeIf(fault -> fault.code().equals(Merge.REMOVE_MISSING));
        failOn(faults);
        Folders.create(root.resolve(archiveFolder()));
        try {
            for (CapabilityUpdate update : updates) {
                write(update);
            }
            Files.move(root.resolve(source), root.resolve(target));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot archive " + source, e);
        }
        return target;
    }

    private List<CapabilityUpdate> merge(String id, List<Diagnostic> faults) {
        Merger.Outcome outcome = new Merger(format, Caller.silent(root, System.getenv()))
                .merge(List.of(id))
                .getFirst();
        outcome.diagnostics().stream()
                .filter(fault -> fault.severity() == Diagnostic.Severity.ERROR)
                .forEach(faults::add);
        return outcome.updates();
    }

    private void write(CapabilityUpdate update) throws IOException {
        Path file = root.resolve(update.file());
        if (update.text() == null) {
            Files.deleteIfExists(file);
        } else {
            // A spec that is a link stays one.
            AtomicFiles.write(Files.exists(file) ? file.toRealPath() : file, update.text());
        }
    }

    private static void failOn(List<Diagnostic> faults) {
        if (!faults.isEmpty()) {
            throw new PlumbException(faults);
        }
    }
}
