package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes checked edits into the user's checkout. They are journalled first, so that a kill leaves no half of them. */
record Handover(Path root, Path journal) {
    private record Pending(int version, List<PageEdit> edits) {}

    void write(List<PageEdit> edits) {
        AtomicFiles.writeOwnerOnly(journal, Json.compact(new Pending(1, edits)));
        var _ = finish();
    }

    /** Completes what is journalled, and says whether there was anything. */
    boolean finish() {
        if (!Files.exists(journal)) {
            return false;
        }
        List<PageEdit> edits =
                Json.MAPPER.readValue(TextFiles.read(journal), Pending.class).edits();
        for (PageEdit edit : edits) {
            String now = PageEdit.current(root.resolve(edit.path()));
            if (!now.equals(edit.before()) && !now.equals(edit.after())) {
                Folders.delete(journal);
                throw new PlumbException(Diagnostic.error(
                                "DISTILL_CONFLICT",
                                "This file was edited while the distiller worked, so its work was not taken.",
                                "Run 'plumb distill' again.")
                        .at(edit.path()));
            }
        }
        edits.forEach(edit -> AtomicFiles.write(behindLinks(root.resolve(edit.path())), edit.after()));
        Folders.delete(journal);
        return true;
    }

    private static Path behindLinks(Path file) {
        try {
            return Files.exists(file) ? file.toRealPath() : file;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }
}
