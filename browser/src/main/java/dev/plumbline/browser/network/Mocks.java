package dev.plumbline.browser.network;

import dev.plumbline.core.Redactor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A session's mocks. The latest that matches answers. Thread-safe. */
public final class Mocks {
    public static final int MAX_BYTES = 4 << 20;
    private static final int MAX_COUNT = 200;

    /** {@code status} is null for a mock that aborts. */
    public record Listed(
            String glob, @Nullable String method, @Nullable Integer status, int hits) {
        public String line() {
            return (method == null ? "" : method + " ") + glob + " -> " + (status == null ? "abort" : status);
        }
    }

    private final LinkedHashMap<Mock, Integer> hits = new LinkedHashMap<>();
    private final Redactor redactor;

    Mocks(Redactor redactor) {
        this.redactor = redactor;
    }

    /** Replaces a mock of the same glob and method. */
    public synchronized Listed add(Mock mock) {
        Predicate<Mock> replaced =
                other -> other.glob().equals(mock.glob()) && Objects.equals(other.method(), mock.method());
        List<Mock> kept = hits.keySet().stream().filter(replaced.negate()).toList();
        if (kept.size() >= MAX_COUNT || kept.stream().mapToInt(Mock::size).sum() + mock.size() > MAX_BYTES) {
            throw Mock.invalid(
                    "A session holds at most 200 mocks, with 4 MB of bodies in all.",
                    "Remove some with 'plumb browser mock clear'.");
        }
        hits.keySet().removeIf(replaced);
        hits.put(mock, 0);
        return list().getLast();
    }

    /** Removes those of one glob, or all, and counts them. */
    public synchronized int clear(@Nullable String glob) {
        int before = hits.size();
        hits.keySet().removeIf(mock -> glob == null || mock.glob().equals(glob));
        return before - hits.size();
    }

    public synchronized List<Listed> list() {
        return hits.entrySet().stream()
                .map(entry -> {
                    Mock mock = entry.getKey();
                    Integer status =
                            mock.response() == null ? null : mock.response().status();
                    return new Listed(redactor.mask(mock.glob()), mock.method(), status, entry.getValue());
                })
                .toList();
    }

    synchronized boolean isEmpty() {
        return hits.isEmpty();
    }

    synchronized Optional<Mock> find(String method, String url) {
        return hits.sequencedKeySet().reversed().stream()
                .filter(mock -> mock.matches(method, url))
                .findFirst();
    }

    synchronized void countHit(Mock mock) {
        hits.computeIfPresent(mock, (_, count) -> count + 1);
    }
}
