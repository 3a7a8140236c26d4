package dev.plumbline.browser.launch;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A named profile, which outlasts its browser. One browser at a time may use it. */
record KeptProfile(Path folder, FileLock lock) implements Profile {
    private static final int VERSION = 1;
    private static final String HOLDER = "plumb-holder.txt";

    /** Chrome writes only cookies with an expiry date to disk, and many sign-ins have none. */
    static final String SESSION_COOKIES = "plumb-session-cookies.json";

    /** The browser of a holder that was killed needs a moment to notice. */
    private static final Duration TIME_TO_LEAVE = Duration.ofSeconds(5);

    /** {@code holder} is what others are told meanwhile, such as "session 'default'". */
    static KeptProfile open(String name, String holder, Caller caller, Deadline deadline) {
        Path folder = Folders.createOwnerOnly(folderOf(name, caller));
        Path note = folder.resolve(HOLDER);
        FileLock lock = FileLock.tryAcquire(folder.resolve("plumb.lock"))
                .orElseThrow(() -> inUse(name, Files.exists(note) ? TextFiles.read(note) : "another command"));
        try {
            AtomicFiles.writeOwnerOnly(
                    note,
                    holder + " (Plumbline process " + ProcessHandle.current().pid() + ")");
            Path chromeLock = folder.resolve("SingletonLock");
            Deadline patience = deadline.within(TIME_TO_LEAVE);
            for (var user = user(chromeLock); user.isPresent(); user = user(chromeLock)) {
                if (patience.isExpired()) {
                    throw inUse(
                            name,
                            "a browser that Plumbline does not control (process "
                                    + user.get().pid() + ")");
                }
                deadline.pause(Duration.ofMillis(20));
            }
            // Chrome itself never recovers a lock made under another host name, as in an earlier container.
            Folders.delete(chromeLock);
            return new KeptProfile(folder, lock);
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    static Path folderOf(String name, Caller caller) {
        return caller.home("browser/profiles").resolve(name);
    }

    @Override
    public void restore(Channel browser, Deadline deadline) {
        restoreSessionCookies(folder, browser, deadline);
    }

    static void restoreSessionCookies(Path folder, Channel browser, Deadline deadline) {
        Path file = folder.resolve(SESSION_COOKIES);
        if (!Files.exists(file)) {
            return;
        }
        try {
            JsonNode saved = Json.parse(TextFiles.read(file));
            if (saved.path("version").asInt(0) != VERSION) {
                throw unreadable(file);
            }
            // One by one, so that a cookie which this browser refuses does not cost the others.
            saved.path("cookies")
                    .forEach(cookie -> browser.tell("Storage.setCookies", Map.of("cookies", List.of(cookie))));
            browser.call("Storage.getCookies", Map.of(), deadline);
        } catch (JacksonException e) {
            throw unreadable(file);
        }
    }

    @Override
    public void save(Channel browser, Deadline deadline) {
        List<JsonNode> cookies = browser.call("Storage.getCookies", Map.of(), deadline)
                .path("cookies")
                .valueStream()
                .filter(cookie -> cookie.path("session").asBoolean(false))
                .toList();
        AtomicFiles.writeOwnerOnly(
                folder.resolve(SESSION_COOKIES), Json.compact(Map.of("version", VERSION, "cookies", cookies)));
    }

    @Override
    public void close() {
        lock.close();
    }

    /** Chrome's lock is a link to HOST-PID. A process that is younger than the link has only inherited the number. */
    private static Optional<ProcessHandle> user(Path chromeLock) {
        try {
            String owner = Files.readSymbolicLink(chromeLock).toString();
            Instant locked = Files.getLastModifiedTime(chromeLock, LinkOption.NOFOLLOW_LINKS)
                    .toInstant();
            return ProcessHandle.of(Long.parseLong(owner.substring(owner.lastIndexOf('-') + 1)))
                    .filter(process -> process.info().command().isPresent())
                    .filter(process -> process.info()
                            .startInstant()
                            .filter(locked.plusSeconds(2)::isAfter)
                            .isPresent());
        } catch (IOException | NumberFormatException noLock) {
            return Optional.empty();
        }
    }

    private static PlumbException inUse(String name, String holder) {
        return new PlumbException(
                "BROWSER_PROFILE_IN_USE",
                "The profile '" + name + "' is in use by " + holder + ".",
                "End that first (a session with 'plumb browser stop --session NAME'), or use another profile.");
    }

    private static PlumbException unreadable(Path file) {
        return new PlumbException(Diagnostic.error(
                        "BROWSER_PROFILE_INVALID",
                        "The profile's session cookies are damaged, or were saved by a newer Plumbline.",
                        "Delete the file, and sign in again if the site asks.")
                .at(file.toString()));
    }
}
