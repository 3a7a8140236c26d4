package dev.plumbline.agents;

import org.jspecify.annotations.Nullable;

/** What was spent; each part is null where the agent does not tell. */
public record Usage(
        @Nullable Double costUsd,
        @Nullable Long inputTokens,
        @Nullable Long outputTokens) {
    public static final Usage UNKNOWN = new Usage(null, null, null);
}
