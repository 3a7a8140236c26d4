package dev.plumbline.specs.model;

import dev.plumbline.core.Diagnostic;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One spec file as it was read. A capability that does not exist yet has an empty text and no requirements. */
public interface Capability {
    String id();

    String title();

    /** What it is for; empty if the file does not say. */
    String purpose();

    String file();

    /** Every character of the file. */
    String text();

    List<Requirement> requirements();

    /** What is merged: the requirements, and anything else that a delta can set, each in the shape of one. */
    default List<Requirement> units() {
        return requirements();
    }

    /** Its errors and warnings, each with file and line. */
    List<Diagnostic> validate();

    /**
     * The text after {@code edits}, which {@code delta} asked for, with every other character as it was; null if the
     * file goes. What forbids the edits is added to {@code faults}.
     */
    @Nullable
    String rewrite(Delta delta, List<Edit> edits, List<Diagnostic> faults);

    /** Like {@link #rewrite}, but the text may be put together on demand: validation needs only the faults. */
    default Supplier<@Nullable String> rewriteLater(Delta delta, List<Edit> edits, List<Diagnostic> faults) {
        String text = rewrite(delta, edits, faults);
        return () -> text;
    }
}
