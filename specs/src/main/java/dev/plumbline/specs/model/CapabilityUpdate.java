package dev.plumbline.specs.model;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The outcome of one delta. */
public record CapabilityUpdate(String capability, List<Edit> edits, String file, Supplier<@Nullable String> writing) {
    /** The new content of {@code file}; null if no requirement is left and the file goes. */
    public @Nullable String text() {
        return writing.get();
    }
}
