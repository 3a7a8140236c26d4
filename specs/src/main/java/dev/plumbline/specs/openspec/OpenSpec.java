package dev.plumbline.specs.openspec;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.Delta;
import dev.plumbline.specs.model.SpecFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** OpenSpec's layout: {@code specs/CAPABILITY/spec.md} for the truth, and the same inside a change for its deltas. */
public final class OpenSpec implements SpecFormat {
    private static final String SPEC_FILE = "/spec.md";
    private static final Globs MARKDOWN = Globs.of(List.of("**/*.{md,MD}", "!**/.*"));
    private static final ParsedSpecs PARSED = new ParsedSpecs();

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
    public String truthPlace() {
        return Folders.relative(root, home.resolve("specs"));
    }

    @Override
    public boolean isTruth(String path) {
        return (path + "/").startsWith(truthPlace() + "/");
    }

    @Override
    public String deltaFile(String capability) {
        return "specs/" + capability + SPEC_FILE;
    }

    @Override
    public String changesFolder() {
        return Folders.relative(root, home.resolve("changes"));
    }

    @Override
    public String deltaGuide() {
        return TextFiles.resource(OpenSpec.class, "delta-guide.md").replace("{truth}", truthPlace());
    }

    @Override
    public Path root() {
        return root;
    }

    @Override
    public List<String> capabilityIds() {
        Path specs = home.resolve("specs");
        return markdownIn(specs).stream()
                .filter(file -> file.endsWith(SPEC_FILE))
                .map(OpenSpec::capabilityOf)
                .sorted()
                .toList();
    }

    @Override
    public String fileOf(String capability) {
        return truthPlace() + "/" + capability + SPEC_FILE;
    }

    @Override
    public Capability parse(String capability, String text) {
        return PARSED.parse(capability, fileOf(capability), text);
    }

    @Override
    public List<Delta> deltas(String changeFolder, List<Diagnostic> faults) {
        List<Delta> deltas = new ArrayList<>();
        for (String inside : markdownIn(root.resolve(changeFolder).resolve("specs"))) {
            String file = changeFolder + "/specs/" + inside;
            Document document = Document.parse(TextFiles.readExact(root.resolve(file)));
            if (inside.endsWith(SPEC_FILE)) {
                deltas.add(new DeltaReader(file, document, faults).read(capabilityOf(inside)));
            } else if (!DeltaReader.deltaSections(document).isEmpty()) {
                faults.add(Diagnostic.error(
                                "DELTA_MISPLACED",
                                "A delta in this file would not be applied.",
                                "Move it to " + changeFolder + "/specs/CAPABILITY/spec.md.")
                        .at(file, 1));
            }
        }
        return deltas;
    }

    @Override
    public Delta parseDelta(Delta current, String text) {
        return new DeltaReader(current.file(), Document.parse(text), new ArrayList<>()).read(current.capability());
    }

    private static List<String> markdownIn(Path folder) {
        return MARKDOWN.find(folder).stream()
                .map(file -> Folders.relative(folder, file))
                .toList();
    }

    private static String capabilityOf(String file) {
        return file.substring(0, file.length() - SPEC_FILE.length());
    }
}
