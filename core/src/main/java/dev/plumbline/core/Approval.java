package dev.plumbline.core;

import dev.plumbline.core.data.Json;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.TextFiles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Something that a person has to allow once. The answer is kept under {@code PLUMB_HOME}, where no project can write it.
 *
 * @param subject what is allowed, as the person reads it: "run /opt/x as the browser of /home/me/shop"
 * @param fingerprint whatever else must stay the same for the approval to hold
 * @param command what a person runs to be asked
 */
public record Approval(String subject, String fingerprint, String command) {
    public static final String NEEDED = "APPROVAL_NEEDED";

    private static final int VERSION = 1;

    private record Stored(int version, String subject, String approvedAt) {}

    public boolean isGiven(Caller caller) {
        Path file = file(caller);
        return Files.exists(file)
                && new Yaml(TextFiles.read(file), file.toString(), "APPROVAL_INVALID")
                                .ignoringUnknownKeys(Stored.class)
                                .version()
                        == VERSION;
    }

    /** Never asks at a terminal, so the daemon may call it. The user of an MCP client gets a form. */
    public void require(Caller caller) {
        if (caller.console().forms() != null) {
            offer(caller);
        }
        if (!isGiven(caller)) {
            var waiting = Diagnostic.error(
                    NEEDED,
                    "A person must allow Plumbline to " + subject + ".",
                    "If you trust it, run '" + command + "' in a terminal.");
            throw new PlumbException(ExitStatus.WAITING_FOR_PERSON, List.of(waiting), null);
        }
    }

    /** Like {@link #require}, but asks a person who is there. Only for commands in the caller's own process. */
    public void ask(Caller caller) {
        if (caller.console().forms() == null) {
            offer(caller);
        }
        require(caller);
    }

    /** For an approval that holds once: whether it was given within {@code lifetime}. Afterwards it is not. */
    public boolean spend(Caller caller, Duration lifetime) {
        File file = file(caller).toFile();
        boolean fresh = isGiven(caller) && Instant.now().toEpochMilli() - file.lastModified() < lifetime.toMillis();
        // Of two who try at once, only one deletes it.
        return file.delete() && fresh;
    }

    /** Asks a person who is there, unless it is given already, and says whether it now is. */
    public boolean offer(Caller caller) {
        if (!isGiven(caller) && !caller.isRole() && caller.console().confirm("Allow Plumbline to " + subject + "?")) {
            AtomicFiles.writeOwnerOnly(
                    file(caller),
                    Json.pretty(new Stored(VERSION, subject, Instant.now().toString())));
        }
        return isGiven(caller);
    }

    private Path file(Caller caller) {
        return caller.home("approvals").resolve(Digest.of(subject + "\0" + fingerprint) + ".json");
    }
}
