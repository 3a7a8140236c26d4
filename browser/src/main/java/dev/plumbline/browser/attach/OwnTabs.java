package dev.plumbline.browser.attach;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The tabs that one session has in the user's browser. They outlive a killed Plumbline, so they are kept in a file
 * beside a lock: a file whose lock is free names tabs that were left behind. Thread-safe.
 */
public final class OwnTabs implements AutoCloseable {
    private static final int VERSION = 1;
    private static final String ENDING = ".json";
    private static final Duration TIME_TO_REACH = Duration.ofSeconds(5);

    /** {@code endpoint} is a browser's socket, or Aside's program. That needs {@code variables}, which a daemon lacks. */
    private record Stored(
            int version, boolean aside, String endpoint, Map<String, String> variables, List<String> tabs) {}

    private final Path file;
    private final FileLock lock;
    private Stored stored;
    private boolean closed;

    private OwnTabs(Path file, FileLock lock, Stored stored) {
        this.file = file;
        this.lock = lock;
        this.stored = stored;
    }

    static OwnTabs create(Caller caller, boolean aside, String endpoint) {
        Path file = folder(caller).resolve(UUID.randomUUID() + ENDING);
        Map<String, String> variables = new HashMap<>(caller.environment());
        variables.keySet().retainAll(Set.of("PATH", "HOME"));
        return new OwnTabs(
                file,
                FileLock.tryAcquire(lockOf(file)).orElseThrow(),
                new Stored(VERSION, aside, endpoint, variables, List.of()));
    }

    /** Closes the tabs of sessions that were killed. */
    public static void closeLeftovers(Caller caller) {
        for (Path file : Folders.list(folder(caller))) {
            if (file.toString().endsWith(ENDING)) {
                FileLock.tryAcquire(lockOf(file)).ifPresent(lock -> closeLeftovers(file, lock, caller));
            }
        }
    }

    synchronized List<String> all() {
        return stored.tabs();
    }

    boolean contains(String id) {
        return all().contains(id);
    }

    /** Says whether it is new. */
    synchronized boolean add(String id) {
        return !contains(id)
                && save(Stream.concat(all().stream(), Stream.of(id)).toList());
    }

    synchronized void remove(String id) {
        save(all().stream().filter(other -> !other.equals(id)).toList());
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            if (all().isEmpty()) {
                forget(file);
            }
            lock.close();
        }
    }

    private boolean save(List<String> tabs) {
        if (!closed) {
            stored = new Stored(VERSION, stored.aside(), stored.endpoint(), stored.variables(), tabs);
            AtomicFiles.writeOwnerOnly(file, Json.pretty(stored));
        }
        return !closed;
    }

    private static void closeLeftovers(Path file, FileLock lock, Caller caller) {
        OwnTabs left = null;
        try {
            Stored stored = new Yaml(TextFiles.read(file), file.toString(), Provider.UNAVAILABLE).as(Stored.class);
            var tabs = new OwnTabs(file, lock, stored);
            left = tabs;
            Deadline deadline = Deadline.after(TIME_TO_REACH);
            if (stored.aside()) {
                new Aside(AsideRepl.start(stored.endpoint(), caller.with(stored.variables()), deadline), tabs).close();
            } else {
                UserBrowser.connect(Endpoint.parse(stored.endpoint()), _ -> tabs, deadline)
                        .close();
            }
        } catch (PlumbException e) {
            // That run of the browser has ended, and its tabs with it.
            forget(file);
        } finally {
            if (left == null) {
                lock.close();
            } else {
                left.close();
            }
        }
    }

    private static void forget(Path file) {
        Folders.delete(file);
        Folders.delete(lockOf(file));
    }

    private static Path lockOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".lock");
    }

    private static Path folder(Caller caller) {
        return caller.home("browser/attached");
    }
}
