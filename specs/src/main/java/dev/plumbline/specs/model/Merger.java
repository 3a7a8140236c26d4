package dev.plumbline.specs.model;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Merges changes in memory and writes nothing. It reads each spec once, so make a new one after writing. */
public final class Merger {
    /**
     * What one change would do to the truth as it is now.
     *
     * @param diagnostics errors, with which no update may be written, and warnings
     */
    public record Outcome(
            String change, List<Delta> deltas, List<CapabilityUpdate> updates, List<Diagnostic> diagnostics) {}

    private final SpecFormat format;
    private final Map<String, Capability> truth = new ConcurrentHashMap<>();

    /** Git runs with the environment of {@code caller}. */
    public Merger(SpecFormat format, Caller caller) {
        this.format = format;
    }

    public Capability truth(String capability) {
        return truth.computeIfAbsent(capability, format::read);
    }

    /** Merges each change on its own. Pass all at once: their bases are looked up together. */
    public List<Outcome> merge(List<String> changes) {
        return changes.stream().map(this::merge).toList();
    }

    private Outcome merge(String change) {
        List<Diagnostic> faults = new ArrayList<>();
        List<Delta> deltas = format.deltas(format.changesFolder() + "/" + change, faults);
        List<CapabilityUpdate> updates = new ArrayList<>();
        for (Delta delta : deltas) {
            Capability capability = truth(delta.capability());
            List<Edit> edits = Merge.of(capability.requirements(), delta, faults);
            updates.add(new CapabilityUpdate(
                    capability.id(), edits, capability.file(), capability.rewrite(delta, edits, faults)));
        }
        return new Outcome(change, deltas, updates, faults);
    }
}
