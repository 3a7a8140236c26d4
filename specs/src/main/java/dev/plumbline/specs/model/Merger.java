package dev.plumbline.specs.model;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Merges changes in memory and writes nothing. It reads each spec once, so make a new one after writing. */
public final class Merger {
    /**
     * What one change would do to the truth as it is now.
     *
     * @param diagnostics errors, with which no update may be written, and warnings
     */
    public record Outcome(
            String change, List<Delta> deltas, List<CapabilityUpdate> updates, List<Diagnostic> diagnostics) {}

    private record Read(
            String change, List<Delta> deltas, @Nullable String recordedBase, List<Diagnostic> faults) {}

    private final SpecFormat format;
    private final Caller caller;
    private final Map<String, Capability> truth = new ConcurrentHashMap<>();
    private final Map<String, Requirements> indexed = new ConcurrentHashMap<>();
    private final Map<String, Base> baseByFile = new ConcurrentHashMap<>();

    /** Git runs with the environment of {@code caller}. */
    public Merger(SpecFormat format, Caller caller) {
        this.format = format;
        this.caller = caller.in(format.root());
    }

    public Capability truth(String capability) {
        return truth.computeIfAbsent(capability, format::read);
    }

    /** Merges each change on its own. Pass all at once: their bases are looked up together. */
    public List<Outcome> merge(List<String> changes) {
        List<Read> read = changes.parallelStream().map(this::read).toList();
        List<Bases.Wanted> wanted = read.stream()
                .flatMap(change -> change.deltas().stream()
                        .filter(this::needsBase)
                        .map(delta -> new Bases.Wanted(delta, change.recordedBase())))
                .toList();
        if (!wanted.isEmpty()) {
            History.of(caller)
                    .ifPresent(history -> baseByFile.putAll(new Bases(format, history, this::truth).find(wanted)));
        }
        return read.parallelStream().map(this::merge).toList();
    }

    /**
     * Warnings, by change, that it will not merge once another of {@code outcomes} is applied. Only changes that name
     * the same requirement are tried, and only those that merge today.
     */
    public Map<String, List<Diagnostic>> collisions(List<Outcome> outcomes) {
        List<Collisions.Candidate> candidates = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            if (outcome.diagnostics().stream().noneMatch(fault -> fault.severity() == Diagnostic.Severity.ERROR)) {
                for (int i = 0; i < outcome.deltas().size(); i++) {
                    Delta delta = outcome.deltas().get(i);
                    candidates.add(new Collisions.Candidate(
                            outcome.change(),
                            delta,
                            baseOf(delta),
                            requirements(delta),
                            outcome.updates().get(i).edits()));
                }
            }
        }
        return Collisions.among(candidates);
    }

    /** Whether git had a history for the changes merged so far. */
    public boolean foundBases() {
        return !baseByFile.isEmpty();
    }

    private Read read(String change) {
        String folder = format.changesFolder() + "/" + change;
        List<Diagnostic> faults = new ArrayList<>();
        try {
            List<Delta> deltas = format.deltas(folder, faults);
            deltas.forEach(this::requirements);
            return new Read(change, deltas, Bases.recordedIn(format.root(), folder), faults);
        } catch (PlumbException e) {
            faults.addAll(e.diagnostics());
            return new Read(change, List.of(), null, faults);
        }
    }

    /** Additions, and modifications that the truth already has, come out the same from any base. */
    private boolean needsBase(Delta delta) {
        return !delta.renamed().isEmpty()
                || !delta.removed().isEmpty()
                || !delta.trimmed().isEmpty()
                || delta.modified().stream().anyMatch(asked -> {
                    Requirement now = requirements(delta).named(asked.name());
                    return now == null || !now.isWrittenLike(asked);
                });
    }

    private Outcome merge(Read change) {
        List<Diagnostic> faults = change.faults();
        List<CapabilityUpdate> updates = new ArrayList<>();
        for (Delta delta : change.deltas()) {
            Capability capability = truth(delta.capability());
            Merge.Result result = Merge.of(requirements(delta), delta, baseOf(delta));
            faults.addAll(result.faults());
            result.conflicts().forEach(conflict -> faults.add(conflict.diagnostic(delta.file())));
            Supplier<@Nullable String> text = capability.rewriteLater(delta, result.edits(), faults);
            updates.add(new CapabilityUpdate(capability.id(), result.edits(), capability.file(), text));
        }
        return new Outcome(change.change(), change.deltas(), updates, faults);
    }

    private Base baseOf(Delta delta) {
        return baseByFile.getOrDefault(delta.file(), Base.UNKNOWN);
    }

    private Requirements requirements(Delta delta) {
        return indexed.computeIfAbsent(
                delta.capability(), id -> Requirements.of(truth(id).units()));
    }
}
