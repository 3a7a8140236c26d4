package dev.plumbline.browser.session;

import dev.plumbline.browser.launch.Settings;
import dev.plumbline.core.Redactor;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The named sessions of one process. Thread-safe. */
public final class Sessions implements AutoCloseable {
    private final Map<String, Session> byName = new ConcurrentHashMap<>();

    /** Starts the session's browser if it has none. */
    public <T> T run(String name, Settings settings, Duration timeout, Session.Work<T> task) {
        return byName.computeIfAbsent(
                        name, _ -> new Session(Redactor.of(settings.caller().environment())))
                .run(settings.caller(), timeout, task);
    }

    /** Says whether the session had a browser. */
    public boolean stop(String name) {
        Session session = byName.remove(name);
        return session != null && session.stop();
    }

    public boolean isIdle() {
        return byName.values().stream().allMatch(Session::isIdle);
    }

    @Override
    public void close() {
        byName.keySet().forEach(this::stop);
    }
}
