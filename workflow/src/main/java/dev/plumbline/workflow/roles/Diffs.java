package dev.plumbline.workflow.roles;

import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.workflow.store.Change;
import java.nio.file.Path;
import java.util.List;

/** Writes a diff for a reader who cannot run git. */
public final class Diffs {
    private Diffs() {}

    /** Without the change's own folder. */
    public static Path write(Change change, String from, String to, Path file) {
        AtomicFiles.write(
                file,
                change.project()
                        .git()
                        .feed(
                                "",
                                List.of(
                                        "diff-tree",
                                        "-p",
                                        "--stat",
                                        "-M",
                                        "-U10",
                                        from,
                                        to,
                                        "--",
                                        ":(exclude,literal)" + change.layout().folder())));
        return file;
    }
}
