package dev.plumbline.specs.model;

import java.util.List;

/** What a change asks of one capability, as read from {@code file}. */
public record Delta(
        String file, List<Rename> renamed, List<Mention> removed, List<Requirement> modified, List<Requirement> added) {
    /** A requirement that is only named. */
    public record Mention(String name, int line) {}

    public record Rename(Mention from, Mention to) {}

    public boolean isEmpty() {
        return renamed.isEmpty() && removed.isEmpty() && modified.isEmpty() && added.isEmpty();
    }
}
