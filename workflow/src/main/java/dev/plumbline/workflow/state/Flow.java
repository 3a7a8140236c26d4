package dev.plumbline.workflow.state;

import dev.plumbline.core.Names;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.TextFiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What one size of change needs, and its phases in order. All flows start alike, since the planner may pick the size.
 *
 * @param design whether the plan needs a design.md
 * @param reproduction whether a test must fail at the base even where no scenario changes
 */
public record Flow(Deltas deltas, boolean design, boolean reproduction, List<Phase> phases) {
    private static final Map<Size, Flow> LOADED = new ConcurrentHashMap<>();

    public enum Deltas {
        NONE,
        OPTIONAL,
        REQUIRED
    }
    /** Its gate is asked once the phase has passed. */
    public record Phase(String name, Step step, @Nullable Gate gate) {}

    public static Flow of(Size size) {
        return LOADED.computeIfAbsent(size, Flow::load);
    }

    private static Flow load(Size size) {
        String file = Names.of(size) + ".yaml";
        return new Yaml(TextFiles.resource(Flow.class, file), file, "FLOW_INVALID").as(Flow.class);
    }

    public Phase named(String name) {
        return phases.stream()
                .filter(phase -> phase.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Without a red phase, verify sees all that there is; without a tester, the planner must pick another size. */
    Phase phaseOf(Step step) {
        return phases.stream()
                .filter(phase -> phase.step() == step)
                .findFirst()
                .orElseGet(() -> phaseOf(step == Step.RED ? Step.GREEN : Step.PLANNER));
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
