package dev.plumbline.browser.launch;

import dev.plumbline.core.Approval;
import dev.plumbline.core.Caller;
import dev.plumbline.core.files.Digest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A browser's program.
 *
 * @param source where it was found, for people
 * @param approval what it needs before it may run, if a project's config chose it
 */
public record Executable(Path path, String source, @Nullable Approval approval) {
    /** The approval of a file inside the project lapses when the file changes, since a pull can change it. */
    static Executable chosenByProject(Path path, String source, Path project) {
        try {
            Path program = path.toRealPath();
            Path root = project.toRealPath();
            return new Executable(
                    path,
                    source,
                    new Approval(
                            "run " + program + ", which " + source + " of " + root + " leads to",
                            program.startsWith(root) ? Digest.ofFile(program) : "",
                            "plumb browser approve"));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path, e);
        }
    }

    /** The headless shell starts in a third of the time, and cannot show a window. */
    public boolean isShell() {
        return String.valueOf(path.getFileName()).replace('_', '-').endsWith("headless-shell");
    }

    public boolean mayRun(Caller caller) {
        return approval == null || approval.isGiven(caller);
    }

    /** Only for commands in the caller's own process. */
    public void askForApproval(Caller caller) {
        if (approval != null) {
            approval.ask(caller);
        }
    }

    public Path approved(Caller caller) {
        if (approval != null) {
            approval.require(caller);
        }
        return path;
    }
}
