package dev.plumbline.specs.model;

import dev.plumbline.core.Diagnostic;
import java.util.List;

/** One way to keep specs in files. Paths are relative to the project's root, with forward slashes. */
public interface SpecFormat {
    String truthFolder();

    String changesFolder();

    String deltaGuide();

    /** Merges each of the change's deltas in memory, adding what is wrong to {@code faults}. */
    List<CapabilityUpdate> merge(String changeFolder, List<Diagnostic> faults);
}
