package dev.plumbline.specs;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Records;
import dev.plumbline.specs.journal.Transaction;
import dev.plumbline.specs.model.SpecFormat;
import dev.plumbline.specs.openspec.OpenSpec;
import dev.plumbline.specs.specbox.SpecBox;
import dev.plumbline.specs.specbox.SpecBoxProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;

/** A project's specs and the changes to them. Folders are relative to the project's root, with forward slashes. */
public final class SpecStore {
    private static final Pattern DATED = Pattern.compile("\\d{4}-\\d\\d-\\d\\d-");

    /** A change that has moved to {@code folder}, and what that did to the truth. */
    public record Archived(String folder, MergePlan plan) {}

    private final SpecFormat format;

    private SpecStore(SpecFormat format) {
        this.format = format;
    }

    public static SpecStore open(Path projectRoot, Config.Spec config) {
        return open(projectRoot, config, SettingsReader.onDisk(projectRoot));
    }

    /** {@code settings} decides the format, where the config names none, and which files are the truth. */
    public static SpecStore open(Path projectRoot, Config.Spec config, SettingsReader settings) {
        Path root = projectRoot.toAbsolutePath().normalize();
        return new SpecStore(
                switch (formatOf(config, settings)) {
                    case OPENSPEC -> new OpenSpec(root, config.openspec().root());
                    case SPEC_BOX -> new SpecBox(root, new SpecBoxProject(root, config.specBox(), settings));
                });
    }

    /** The configured format, else the one whose files are there; OpenSpec if both are, or neither. */
    private static Config.Spec.Format formatOf(Config.Spec config, SettingsReader settings) {
        if (config.adapter() != null) {
            return config.adapter();
        }
        boolean specBox = !config.specBox().equals(Records.defaults(Config.Spec.SpecBox.class))
                || (settings.read(config.openspec().root() + "/specs").isEmpty()
                        && (settings.read(SpecBoxProject.CONFIG_FILE).isPresent()
                                || settings.read(SpecBoxProject.META_FILE).isPresent()));
        return specBox ? Config.Spec.Format.SPEC_BOX : Config.Spec.Format.OPENSPEC;
    }

    /** Where the truth is, for people and agents to read: a folder, or globs. */
    public String truthPlace() {
        return format.truthPlace();
    }

    /** Whether the path, which need not exist, is a spec or says what the specs are. */
    public boolean isTruth(String path) {
        return format.isTruth(path);
    }

    public String changesFolder() {
        return format.changesFolder();
    }

    public String changeFolder(String id) {
        if (!id.matches("[^./\\\\\\x00][^/\\\\\\x00]*") || id.equalsIgnoreCase(SpecFormat.ARCHIVE)) {
            throw new PlumbException(
                    "CHANGE_ID_INVALID", "'" + id + "' cannot name a change.", "Use a name such as add-discount.");
        }
        return changesFolder() + "/" + id;
    }

    public String archiveFolder() {
        return changesFolder() + "/" + SpecFormat.ARCHIVE;
    }

    /** Tells a planning agent where deltas go and how to write them. */
    public String deltaGuide() {
        return format.deltaGuide();
    }

    public SpecFormat format() {
        return format;
    }

    /** Like {@link #preview}, but whatever the change removes must be there, with or without a history. */
    public MergePlan plan(String id) {
        return new DryRun(format, Caller.silent(format.root(), System.getenv())).plan(active(id), DryRun.Purpose.PLAN);
    }

    /** Like {@link #plan}, for a change that may have no delta. */
    public MergePlan planIfAny(String id) {
        try {
            return plan(id);
        } catch (PlumbException e) {
            if (!e.has(DryRun.MISSING)) {
                throw e;
            }
            return new MergePlan(List.of(), List.of());
        }
    }

    /** What {@link #apply} would do. It fails as that would, with every fault that it finds. */
    public MergePlan preview(String id, Caller caller) {
        return new DryRun(format, caller).plan(active(id), DryRun.Purpose.APPLY);
    }

    /** All that {@link #apply} would say about each of the changes, and where they collide with other active ones. */
    public List<Diagnostic> validateChanges(List<String> ids, Caller caller) {
        return ids.isEmpty() ? List.of() : new DryRun(format, caller).validate(ids);
    }

    /** A file that cannot be read is a fault like any other, so that it hides none. */
    public List<Diagnostic> validateSpec(String id) {
        try {
            return format.read(id).validate();
        } catch (PlumbException e) {
            return e.diagnostics();
        }
    }

    /** Merges the change's deltas into the truth, all or nothing. */
    public MergePlan apply(String id, Caller caller) {
        try (var writer = new SpecWriter(format, caller)) {
            MergePlan plan = preview(id, caller);
            writer.apply(plan);
            return plan;
        }
    }

    /** Applies the change's deltas, if it has any, and moves its folder to the archive, all or nothing. */
    public Archived archive(String id, LocalDate date, Config.Archive settings, Caller caller) {
        String target = archiveFolder() + "/" + (DATED.matcher(id).lookingAt() ? id : date + "-" + id);
        var move = new Transaction.Move(changeFolder(id), target, !settings.runs());
        try (var writer = new SpecWriter(format, caller)) {
            MergePlan plan = new DryRun(format, caller).plan(active(id), DryRun.Purpose.ARCHIVE);
            writer.archive(plan, move);
            return new Archived(target, plan);
        }
    }

    /** Settles an update that was cut short, or waits for one that is under way. */
    public void recover(Caller caller) {
        if (Transaction.isPending(format.root())) {
            new SpecWriter(format, caller).close();
        }
    }

    private String active(String id) {
        if (!Files.isDirectory(format.root().resolve(changeFolder(id)))) {
            throw new PlumbException(Diagnostic.error(
                            "CHANGE_MISSING",
                            "There is no active change '" + id + "'.",
                            Names.didYouMean(id, format.activeChanges()) + "See 'plumb spec list --changes'.")
                    .at(changeFolder(id)));
        }
        return id;
    }
}
