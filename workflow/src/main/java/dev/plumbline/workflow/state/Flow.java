package dev.plumbline.workflow.state;

import dev.plumbline.core.Names;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.TextFiles;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The phases of one size of change, in order. */
public record Flow(List<Phase> phases) {
    /** Its gate is asked once the phase has passed. */
    public record Phase(String name, Step step, @Nullable Gate gate) {}

    public static Flow of(Size size) {
        String file = Names.of(size) + ".yaml";
        return new Yaml(TextFiles.resource(Flow.class, file), file, "FLOW_INVALID").as(Flow.class);
    }

    public Phase named(String name) {
        return phases.stream()
                .filter(phase -> phase.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    Phase phaseOf(Step step) {
        return phases.stream().filter(phase -> phase.step() == step).findFirst().orElseThrow();
    }

    Optional<Phase> after(Phase phase) {
        return phases.stream().skip(phases.indexOf(phase) + 1L).findFirst();
    }

    boolean isBefore(Phase one, Phase other) {
        return phases.indexOf(one) < phases.indexOf(other);
    }

    /** The latest phase, up to this one, whose role can act on a person's comment. */
    Phase authorUpTo(Phase phase) {
        return phases.subList(0, phases.indexOf(phase) + 1).reversed().stream()
                .filter(earlier -> earlier.step().writes())
                .findFirst()
                .orElse(phase);
    }
}
