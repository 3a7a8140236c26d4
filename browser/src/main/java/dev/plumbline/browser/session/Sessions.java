package dev.plumbline.browser.session;

import dev.plumbline.browser.attach.Aside;
import dev.plumbline.browser.attach.Provider;
import dev.plumbline.browser.launch.Grant;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The named sessions of one process. Thread-safe. */
public final class Sessions implements AutoCloseable {
    private static final Duration RUN_WATCH_INTERVAL = Duration.ofMillis(200);

    /** What is done with each new browser before its first command. */
    public interface Welcome {
        void ready(Browser browser, Settings settings, Deadline deadline);
    }

    private final Map<String, Session> byName = new ConcurrentHashMap<>();
    private final Map<String, Aside> asides = new ConcurrentHashMap<>();
    private final Welcome welcome;

    public Sessions(Welcome welcome) {
        this.welcome = welcome;
    }

    public static PlumbException mismatch(String session, String has) {
        return new PlumbException(
                "BROWSER_SESSION_MISMATCH",
                "The session '" + session + "' is already running, with " + has + ".",
                "End it with 'plumb browser stop', or start another with --session NAME.");
    }

    /** Makes Aside the session's browser until it is stopped. */
    public void keep(String name, Aside aside) {
        Optional.ofNullable(asides.put(name, aside)).ifPresent(Aside::close);
    }

    public Optional<Aside> aside(String name) {
        return Optional.ofNullable(asides.get(name));
    }

    /** Starts the session's browser if it has none. */
    public <T> T run(String name, Settings settings, Duration timeout, Session.Work<T> work) {
        if (asides.containsKey(name)) {
            throw Aside.unsupported("this verb");
        }
        Session session = byName.compute(
                name, (_, known) -> known != null && !known.isStopped() ? known : open(name, settings.caller(), known));
        return session.run(settings, timeout, work);
    }

    /** A role's session ends with its run, even if that is killed. */
    private Session open(String name, Caller caller, @Nullable Session predecessor) {
        var session = new Session(name, caller, predecessor, welcome);
        Grant.run(caller)
                .ifPresent(lasts -> Thread.startVirtualThread(() -> {
                    while (lasts.getAsBoolean() && !session.isStopped()) {
                        LockSupport.parkNanos(RUN_WATCH_INTERVAL.toNanos());
                    }
                    if (!session.isStopped()) {
                        var _ = stop(name);
                    }
                }));
        return session;
    }

    /** Says whether the session had a browser. */
    public boolean stop(String name) {
        Aside aside = asides.remove(name);
        if (aside != null) {
            aside.close();
            return true;
        }
        Session session = byName.get(name);
        if (session == null) {
            return false;
        }
        try {
            return session.stop();
        } finally {
            byName.remove(name, session);
        }
    }

    /** Says how many had a browser. They end side by side, so that a slow one does not hold up the rest. */
    public long stopAll() {
        List<CompletableFuture<Boolean>> stops = Stream.concat(byName.keySet().stream(), asides.keySet().stream())
                .map(name -> CompletableFuture.supplyAsync(() -> stop(name), Thread::startVirtualThread))
                .toList();
        Deadline patient = Deadline.unlimited(new Cancellation());
        patient.await(CompletableFuture.allOf(stops.toArray(CompletableFuture<?>[]::new)));
        return stops.stream().filter(CompletableFuture::join).count();
    }

    public Status status(String name) {
        if (asides.containsKey(name)) {
            return Status.attached(name, Names.of(Provider.ASIDE), null, null, List.of(), 0);
        }
        Session session = byName.get(name);
        return session == null ? Status.without(name, Status.State.STOPPED) : session.status();
    }

    /** Those that have a browser or a command. */
    public List<String> active() {
        var busy = byName.entrySet().stream()
                .filter(entry -> !entry.getValue().isIdle())
                .map(Map.Entry::getKey);
        return Stream.concat(busy, asides.keySet().stream()).sorted().toList();
    }

    public boolean isIdle() {
        return active().isEmpty();
    }

    @Override
    public void close() {
        stopAll();
    }
}
