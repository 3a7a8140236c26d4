package dev.plumbline.specs.journal;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * All that is needed to undo an update of the specs. Paths are relative to the project's root.
 *
 * @param newFolders the folders that the update makes, outermost first
 * @param move the last step, after which the update counts as done
 */
record Journal(int version, List<Entry> files, List<String> newFolders, Transaction.@Nullable Move move) {
    static final int VERSION = 1;

    /** A null text stands for no file. */
    record Entry(
            String file, @Nullable String before, @Nullable String after) {}

    /** Refuses what this version cannot have written, since a journal can also arrive with a cloned repository. */
    static Journal read(Path root, String file) {
        try {
            JsonNode tree = Json.MAPPER.readTree(root.resolve(file));
            if (tree.path("version").asInt(0) != VERSION) {
                throw unusable(file, "it is not of version " + VERSION);
            }
            if (!tree.path("files").isArray() || !tree.path("newFolders").isArray()) {
                throw unusable(file, "it is incomplete");
            }
            Journal journal = Json.MAPPER.treeToValue(tree, Journal.class);
            if (!journal.namesOnlySpecs()) {
                throw unusable(file, "it names files that are not specs of this project");
            }
            return journal;
        } catch (JacksonException e) {
            throw unusable(file, "it is damaged");
        }
    }

    private boolean namesOnlySpecs() {
        return files.stream()
                        .allMatch(
                                entry -> isInside(entry.file()) && entry.file().matches("(?is).*\\.(md|ya?ml)"))
                && newFolders.stream().allMatch(Journal::isInside)
                && (move == null || (isInside(move.from()) && isInside(move.to())));
    }

    private static boolean isInside(@Nullable String path) {
        return path != null
                && !Path.of(path).isAbsolute()
                && Stream.of(path.split("[/\\\\]"))
                        .noneMatch(part -> part.equals("..") || part.equalsIgnoreCase(".git"));
    }

    private static PlumbException unusable(String file, String cause) {
        return new PlumbException(Diagnostic.error(
                        "JOURNAL_INVALID",
                        "An interrupted update of the specs cannot be undone from its journal: " + cause + ".",
                        "Use the Plumbline that wrote it, or check the specs with 'git diff' and delete the journal.")
                .at(file));
    }
}
