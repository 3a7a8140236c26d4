package dev.plumbline.specs;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.command.Command;
import dev.plumbline.specs.commands.ApplyChange;
import dev.plumbline.specs.commands.ArchiveChange;
import dev.plumbline.specs.commands.DiffChange;
import dev.plumbline.specs.commands.ListSpecs;
import dev.plumbline.specs.commands.SearchSpecs;
import dev.plumbline.specs.commands.ShowPlan;
import dev.plumbline.specs.commands.ShowSpec;
import dev.plumbline.specs.commands.Validate;
import dev.plumbline.specs.commands.ValidateSpecs;
import dev.plumbline.specs.coverage.ShowCoverage;
import java.util.List;

/** The commands that read, check and update specs. */
public final class SpecCommands {
    public record Validated(int specs, int changes, List<Diagnostic> diagnostics) {}

    private SpecCommands() {}

    /** What {@code spec validate --all} finds, without failing on it. */
    public static Validated validateAll(Caller caller) {
        return ValidateSpecs.all(caller);
    }

    public static List<Command<?>> all() {
        return List.of(
                Command.of(ListSpecs.class, ListSpecs::run),
                Command.of(ShowSpec.class, ShowSpec::run),
                Command.of(SearchSpecs.class, SearchSpecs::run),
                Command.of(ValidateSpecs.class, ValidateSpecs::run),
                Command.of(DiffChange.class, DiffChange::run),
                Command.of(ApplyChange.class, ApplyChange::run),
                Command.of(Validate.class, Validate::run),
                Command.of(ArchiveChange.class, ArchiveChange::run),
                Command.of(ShowCoverage.class, ShowCoverage::run),
                Command.of(ShowPlan.class, ShowPlan::run));
    }
}
