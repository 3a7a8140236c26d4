package dev.plumbline.browser.guard;

import dev.plumbline.core.Approval;
import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * The approvals of one browser. The daemon asks nobody: it leaves the question in a file, which the person's own process
 * puts to them.
 */
public final class Consents {
    private static final int VERSION = 1;
    private static final Duration LIFETIME = Duration.ofMinutes(15);
    private static final int ID_LENGTH = 8;

    private record Question(int version, String subject, String fingerprint) {}

    /** Who started the browser, so that no later command's variables choose where answers are looked for. */
    private final Caller owner;

    /** Ties an approval to this browser, and keeps a masked value from being guessed by its digest. */
    private final String salt = UUID.randomUUID().toString();

    Consents(Caller owner) {
        this.owner = owner;
    }

    /** Asks the caller, if they are a person, and gives what they allowed. Only in the caller's own process. */
    public static String ask(String id, Caller caller) {
        Approval approval = find(id, caller)
                .orElseThrow(() -> new PlumbException(
                        "APPROVAL_UNKNOWN",
                        "Nothing waits for approval under '" + id + "'. A question lasts " + LIFETIME.toMinutes()
                                + " minutes, and until it is used.",
                        "Have the stopped command repeated, with the same PLUMB_HOME."));
        approval.ask(caller);
        return approval.subject();
    }

    /** Repeats the command each time that it stops and the user of an MCP client allows it in a form. */
    public static Reply withForms(Caller caller, Supplier<Reply> command) {
        while (true) {
            try {
                return command.get();
            } catch (PlumbException e) {
                String id = e.partial() instanceof Notice notice ? notice.stop().approval() : null;
                if (id == null
                        || caller.console().forms() == null
                        || find(id, caller)
                                .filter(approval -> approval.offer(caller))
                                .isEmpty()) {
                    throw e;
                }
            }
        }
    }

    static String command(String id) {
        return "plumb browser approve " + id;
    }

    /** Whether the stop was approved. It then is no longer. */
    boolean spend(Stop stop) {
        Approval approval = approvalOf(stop);
        boolean given = approval.spend(owner, LIFETIME);
        if (given) {
            Folders.delete(file(idOf(approval.fingerprint()), owner));
        }
        return given;
    }

    /** Leaves the question, and gives the failure that says how it is answered. */
    PlumbException request(Stop stop) {
        Approval approval = approvalOf(stop);
        String id = idOf(approval.fingerprint());
        Folders.list(folder(owner)).stream().filter(file -> !isFresh(file)).forEach(Folders::delete);
        AtomicFiles.writeOwnerOnly(
                file(id, owner), Json.pretty(new Question(VERSION, approval.subject(), approval.fingerprint())));
        return Notice.awaiting(stop, id);
    }

    private Approval approvalOf(Stop stop) {
        String subject = stop.text() + "\nthis one time";
        String fingerprint = Digest.of(salt + "\0" + subject + "\0" + stop.exact());
        return new Approval(subject, fingerprint, command(idOf(fingerprint)));
    }

    private static Optional<Approval> find(String id, Caller caller) {
        return Optional.of(id)
                .filter(given -> given.matches("[0-9a-f]{" + ID_LENGTH + "}"))
                .map(given -> file(given, caller))
                .filter(Consents::isFresh)
                .map(file -> new Yaml(TextFiles.read(file), file.toString(), "APPROVAL_INVALID").as(Question.class))
                .map(question -> new Approval(question.subject(), question.fingerprint(), command(id)));
    }

    private static boolean isFresh(Path file) {
        return Instant.now().toEpochMilli() - file.toFile().lastModified() < LIFETIME.toMillis();
    }

    private static String idOf(String fingerprint) {
        return fingerprint.substring(0, ID_LENGTH);
    }

    private static Path file(String id, Caller caller) {
        return folder(caller).resolve(id + ".json");
    }

    private static Path folder(Caller caller) {
        return caller.home("browser/stops");
    }
}
