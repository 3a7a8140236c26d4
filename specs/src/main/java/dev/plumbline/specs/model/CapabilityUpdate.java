package dev.plumbline.specs.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one delta.
 *
 * @param text the new content of {@code file}; null if no requirement is left and the file goes
 */
public record CapabilityUpdate(
        String capability,
        List<Edit> edits,
        String file,
        @Nullable String text) {}
