package dev.plumbline.agents;

import org.jspecify.annotations.Nullable;

/**
 * An agent's conversation, which a later run may go on with.
 *
 * @param counted the totals already put on receipts: agents report a resumed conversation's usage cumulatively
 */
public record Conversation(
        String runner,
        String id,
        @Nullable String model,
        @Nullable String effort,
        Usage counted) {}
