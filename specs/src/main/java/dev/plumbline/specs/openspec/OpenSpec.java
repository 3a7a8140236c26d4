package dev.plumbline.specs.openspec;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.markdown.Block;
import dev.plumbline.specs.model.CapabilityUpdate;
import dev.plumbline.specs.model.Delta;
import dev.plumbline.specs.model.Edit;
import dev.plumbline.specs.model.Merge;
import dev.plumbline.specs.model.SpecFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** OpenSpec's layout: {@code specs/CAPABILITY/spec.md} for the truth, and the same inside a change for its deltas. */
public final class OpenSpec implements SpecFormat {
    private static final String SPEC_FILE = "/spec.md";

    private final Path root;
    private final Path home;

    public OpenSpec(Path root, String folder) {
        this.root = root;
        this.home = root.resolve(folder).normalize();
        if (!home.startsWith(root)) {
            throw new PlumbException(Diagnostic.error(
                            "CONFIG_INVALID",
                            "spec.openspec.root is '" + folder + "', which is outside the project.",
                            "Name a folder in the repository, such as openspec.")
                    .at(ConfigFile.PATH));
        }
    }

    @Override
    public String truthFolder() {
        return Folders.relative(root, home.resolve("specs"));
    }

    @Override
    public String changesFolder() {
        return Folders.relative(root, home.resolve("changes"));
    }

    @Override
    public String deltaGuide() {
        return TextFiles.resource(OpenSpec.class, "delta-guide.md").replace("{truth}", truthFolder());
    }

    @Override
    public List<CapabilityUpdate> merge(String changeFolder, List<Diagnostic> faults) {
        Path deltas = root.resolve(changeFolder).resolve("specs");
        List<CapabilityUpdate> updates = new ArrayList<>();
        for (Path path : Globs.of(List.of("**/*.{md,MD}", "!**/.*")).find(deltas)) {
            String file = Folders.relative(root, path);
            String inside = Folders.relative(deltas, path);
            Document document = Document.parse(TextFiles.readExact(path));
            if (inside.endsWith(SPEC_FILE)) {
                String capability = inside.substring(0, inside.length() - SPEC_FILE.length());
                Delta delta = new DeltaReader(file, document, faults).read();
                updates.add(merge(capability, delta, document, faults));
            } else if (!DeltaReader.deltaSections(document).isEmpty()) {
                faults.add(Diagnostic.error(
                                "DELTA_MISPLACED",
                                "A delta in this file would not be applied.",
                                "Move it to " + changeFolder + "/specs/CAPABILITY/spec.md.")
                        .at(file, 1));
            }
        }
        return updates;
    }

    private CapabilityUpdate merge(String capability, Delta delta, Document source, List<Diagnostic> faults) {
        String file = truthFolder() + "/" + capability + SPEC_FILE;
        String current = Files.exists(root.resolve(file)) ? TextFiles.readExact(root.resolve(file)) : "";
        TruthFile truth =
                current.isBlank() ? TruthFile.empty(capability, purpose(capability, source)) : new TruthFile(current);
        faults.addAll(truth.faults(file));
        List<Edit> edits = Merge.of(truth.requirements(), delta, faults);
        long removed = edits.stream().filter(Edit.Remove.class::isInstance).count();
        // The OpenSpec CLI rejects a spec without requirements, so the file goes with its last one.
        boolean emptied =
                removed == truth.requirements().size() && delta.added().isEmpty();
        if (emptied && truth.hasNotes()) {
            faults.add(Diagnostic.error(
                            "DELTA_EMPTIES_SPEC",
                            "No requirement would be left in " + file + ", and deleting it would lose its notes.",
                            "Keep a requirement, or move the notes elsewhere first.")
                    .at(delta.file(), 1));
        }
        return new CapabilityUpdate(capability, edits, file, emptied ? null : truth.apply(edits, source.text()));
    }

    private static String purpose(String capability, Document delta) {
        return delta.sections("Purpose").stream()
                .map(Block::body)
                .filter(body -> !body.isEmpty())
                .findFirst()
                .orElse("The behaviour that users of this project can rely on from " + capability + ".");
    }
}
