package dev.plumbline.specs.specbox;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.Delta;
import dev.plumbline.specs.model.SpecFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** spec-box: one YAML file for each capability, wherever the globs find it, and {@code specs/CODE.yml} for a delta. */
public final class SpecBox implements SpecFormat {
    private static final Pattern CODE_LINE = Pattern.compile("(?m)^\uFEFF?code: *[\"']?(" + Rules.CODE_PATTERN + ")");

    private final Path root;
    private final SpecBoxProject project;
    private @Nullable Index index;

    /** Files are named freely, so only reading all of them tells where a code is. */
    private record Index(SortedMap<String, List<FeatureFile>> byCode, Meta meta, List<Diagnostic> metaFindings) {}

    public SpecBox(Path root, SpecBoxProject project) {
        this.root = root;
        this.project = project;
    }

    public SpecBoxProject project() {
        return project;
    }

    @Override
    public Path root() {
        return root;
    }

    @Override
    public String truthPlace() {
        return String.join(", ", project.globs());
    }

    @Override
    public boolean isTruth(String path) {
        return project.isFeatureFile(path) || path.equals(project.configFile()) || path.equals(project.metaFile());
    }

    @Override
    public String changesFolder() {
        return ".plumb/changes";
    }

    @Override
    public String deltaFile(String capability) {
        return "specs/" + capability + ".yml";
    }

    @Override
    public String deltaGuide() {
        return TextFiles.resource(SpecBox.class, "delta-guide.md")
                .replace("{truth}", truthPlace())
                .replace("{meta}", project.metaFile());
    }

    @Override
    public List<String> capabilityIds() {
        return List.copyOf(index().byCode().keySet());
    }

    @Override
    public String fileOf(String capability) {
        List<String> files = filesOf(capability);
        return files.isEmpty() ? project.newFile(capability) : files.getFirst();
    }

    @Override
    public Capability read(String capability) {
        String file = fileOf(capability);
        if (!Files.exists(root.resolve(file))) {
            return parse(capability, "");
        }
        FeatureFile now = load(file);
        return now.id().equals(capability) ? now : new FeatureFile(this, capability, file, now.text(), taken(file));
    }

    @Override
    public Capability parse(String capability, String text) {
        return new FeatureFile(this, capability, fileOf(capability), text, List.of());
    }

    @Override
    public List<Diagnostic> validateSettings() {
        return index().metaFindings();
    }

    @Override
    public List<Delta> deltas(String changeFolder, List<Diagnostic> faults) {
        Map<String, DeltaFile> deltas = new LinkedHashMap<>();
        for (Path path : Globs.of(List.of("**/*.{yml,yaml,YML,YAML}", "**/spec.md", "!**/.*"))
                .find(root.resolve(changeFolder + "/specs"))) {
            String file = Folders.relative(root, path);
            try {
                if (file.endsWith(".md")) {
                    throw new PlumbException(Diagnostic.error(
                                    "DELTA_MISPLACED",
                                    "This is a spec-box project, so a Markdown delta would not be applied.",
                                    "Write it as " + changeFolder + "/" + deltaFile("CODE") + ".")
                            .at(file, 1));
                }
                var delta = new DeltaFile(file, TextFiles.readExact(path), faults);
                DeltaFile first = deltas.putIfAbsent(delta.code().value(), delta);
                if (first != null) {
                    faults.add(Diagnostic.error(
                                    "DELTA_DUPLICATE",
                                    first.delta().file() + " has the same code.",
                                    "Join the two files.")
                            .at(file, delta.code().line()));
                }
            } catch (PlumbException e) {
                faults.addAll(e.diagnostics());
            }
        }
        for (DeltaFile delta : deltas.values()) {
            Feature asked = delta.asFeature();
            faults.addAll(Rules.check(
                    asked,
                    index().meta(),
                    code -> deltas.containsKey(code) ? List.of(asked.file()) : filesOf(code),
                    project.config()));
        }
        return deltas.values().stream()
                .map(each -> filesOf(each.code().value()).isEmpty() ? each.delta() : each.withHeader())
                .toList();
    }

    @Override
    public Delta parseDelta(Delta current, String text) {
        try {
            return new DeltaFile(current.file(), text, new ArrayList<>()).withHeader();
        } catch (PlumbException e) {
            return DeltaFile.empty(current, text);
        }
    }

    List<Diagnostic> check(Feature feature) {
        return Rules.check(feature, index().meta(), this::filesOf, project.config());
    }

    TmsConfig config() {
        return project.config();
    }

    List<String> filesOf(String code) {
        return index().byCode().getOrDefault(code, List.of()).stream()
                .map(FeatureFile::file)
                .toList();
    }

    private static List<Diagnostic> taken(String file) {
        return List.of(Diagnostic.error(
                        "TRUTH_INVALID",
                        "The new capability belongs in this file, which holds another.",
                        "Rename the file, or choose another code.")
                .at(file, 1));
    }

    private synchronized Index index() {
        if (index == null) {
            SortedMap<String, List<FeatureFile>> byCode = project.files().stream()
                    .map(this::load)
                    .collect(Collectors.groupingBy(FeatureFile::id, TreeMap::new, Collectors.toList()));
            try {
                Meta meta = project.meta();
                index = new Index(byCode, meta, Rules.check(meta, project.metaFile(), project.config()));
            } catch (PlumbException e) {
                index = new Index(byCode, Meta.NONE, e.diagnostics());
            }
        }
        return index;
    }

    /** A broken file keeps its code if that can be made out, so that a delta cannot create the capability again. */
    private FeatureFile load(String file) {
        try {
            String text = TextFiles.readExact(root.resolve(file));
            Matcher code = CODE_LINE.matcher(text);
            return new FeatureFile(this, code.find() ? code.group(1) : file, file, text, List.of());
        } catch (PlumbException e) {
            return new FeatureFile(this, file, file, "", e.diagnostics());
        }
    }
}
