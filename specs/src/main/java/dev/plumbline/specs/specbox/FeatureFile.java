package dev.plumbline.specs.specbox;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.Delta;
import dev.plumbline.specs.model.Edit;
import dev.plumbline.specs.model.Requirement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of a feature's file, as a capability. One that cannot be read has no requirements and takes no edit. */
final class FeatureFile implements Capability {
    private final SpecBox format;
    private final String id;
    private final String file;
    private final String text;
    private final List<Diagnostic> unreadable;
    private final @Nullable Feature feature;
    private final List<Requirement> requirements;

    /** {@code presumedId} serves if the text names no code; with {@code faults} the text is not looked at. */
    FeatureFile(SpecBox format, String presumedId, String file, String text, List<Diagnostic> faults) {
        this.format = format;
        this.file = file;
        this.text = text;
        unreadable = new ArrayList<>(faults);
        feature = faults.isEmpty() && !text.isEmpty() ? read(file, text, unreadable) : null;
        id = feature == null ? presumedId : feature.code().value();
        requirements = feature == null
                ? List.of()
                : feature.groups().stream().map(Feature.Group::asRequirement).toList();
    }

    private static @Nullable Feature read(String file, String text, List<Diagnostic> faults) {
        try {
            return Feature.read(new YamlFile(text, file, Feature.INVALID));
        } catch (PlumbException e) {
            faults.addAll(e.diagnostics());
            return null;
        }
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String title() {
        return feature == null ? id : feature.title().value();
    }

    @Override
    public String purpose() {
        return feature == null ? "" : feature.description().value().strip();
    }

    @Override
    public String file() {
        return file;
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public List<Requirement> requirements() {
        return requirements;
    }

    @Override
    public List<Requirement> units() {
        return feature == null
                ? List.of()
                : Stream.concat(requirements.stream(), Header.units(new YamlFile(text, file, Feature.INVALID)).stream())
                        .toList();
    }

    @Override
    public List<Diagnostic> validate() {
        if (feature != null) {
            return format.check(feature);
        }
        List<Diagnostic> faults = unreadable.isEmpty()
                ? List.of(Diagnostic.error(Feature.INVALID, "The file is empty.", "Fill or delete it.")
                        .at(file, 1))
                : unreadable;
        return faults.stream()
                .flatMap(fault -> format.config().rate("loader-error", fault).stream())
                .toList();
    }

    @Override
    public @Nullable String rewrite(Delta delta, List<Edit> edits, List<Diagnostic> faults) {
        try {
            if (!unreadable.isEmpty()) {
                throw new PlumbException(unreadable);
            }
            var asked = new DeltaFile(delta.file(), delta.text(), new ArrayList<>());
            if (feature == null) {
                return FeatureEdit.create(asked, edits, faults);
            }
            List<String> files = format.filesOf(id);
            if (files.size() > 1) {
                throw new PlumbException(Diagnostic.error(
                                "TRUTH_INVALID",
                                "The code '" + id + "' is in " + String.join(" and ", files) + ".",
                                "Give each file a code of its own.")
                        .at(file, feature.code().line()));
            }
            return new FeatureEdit(new YamlFile(text, file, Feature.INVALID), asked, edits).apply();
        } catch (PlumbException e) {
            faults.addAll(e.diagnostics());
            return text;
        }
    }
}
