package dev.plumbline.workflow.plan;

import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.workflow.roles.Diffs;
import dev.plumbline.workflow.store.Change;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Texts that are handed to an agent as files in its run's folder, so that it reads only those that it needs. */
final class PacketFiles {
    private final Path folder;
    private final Map<String, String> paths = new LinkedHashMap<>();

    PacketFiles(Path folder) {
        this.folder = folder;
    }

    /** An empty text makes no file. */
    PacketFiles add(String purpose, String text) {
        if (!text.isBlank()) {
            Path file = folder.resolve(purpose + ".md");
            AtomicFiles.write(file, text);
            paths.put(purpose, file.toString());
        }
        return this;
    }

    void addDiff(Change change, String from, String to) {
        paths.put(
                "diff",
                Diffs.write(change, from, to, folder.resolve("change.diff")).toString());
    }

    Map<String, String> paths() {
        return paths;
    }
}
