package dev.plumbline.workflow.store;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.process.Git;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One path that differs between two git trees.
 *
 * @param before its blob in the first tree, or null if it was added
 * @param after its blob in the second tree, or null if it was deleted
 * @param mode its mode in the second tree
 */
public record Edit(
        String path, @Nullable String before, @Nullable String after, String mode) {
    public static List<Edit> between(Git git, String from, String to) {
        return parse(git.fields("diff-tree", "-r", "-z", "--no-renames", from, to));
    }

    /** How git's index differs from a commit. */
    static List<Edit> inIndex(Git git, String from) {
        return parse(git.fields("diff-index", "--cached", "-z", "--no-renames", from, "--"));
    }

    private static List<Edit> parse(List<String> fields) {
        List<Edit> edits = new ArrayList<>();
        for (int i = 0; i < fields.size(); i += 2) {
            // ":oldmode newmode oldblob newblob status", then the path.
            String[] raw = fields.get(i).split(" ");
            edits.add(new Edit(
                    fields.get(i + 1), raw[4].equals("A") ? null : raw[2], raw[4].equals("D") ? null : raw[3], raw[1]));
        }
        return edits;
    }

    public static List<String> paths(List<Edit> edits) {
        return edits.stream().map(Edit::path).toList();
    }

    public String verb() {
        if (after == null) {
            return "deleted";
        }
        return before == null ? "added" : "changed";
    }

    /** As {@code git update-index --index-info -z} reads it; mode 0 removes. */
    String indexInfo() {
        return mode + " " + requireNonNullElse(after, before) + "\t" + path + "\0";
    }
}
