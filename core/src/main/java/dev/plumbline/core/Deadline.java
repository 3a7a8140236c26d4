package dev.plumbline.core;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Travels through every wait: a monotonic time limit, the caller's cancellation, and the last reason for waiting, so
 * that a timeout can say why. Expiry throws {@link #TIMEOUT}, cancellation {@link #CANCELLED}.
 */
public final class Deadline {
    public static final String TIMEOUT = "TIMEOUT";
    public static final String CANCELLED = "CANCELLED";

    private static final Duration UNLIMITED = Duration.ofDays(3650);

    private final long start = System.nanoTime();
    private final Duration limit;
    private final Cancellation cancellation;
    private volatile String reason = "no answer came";
    private volatile String fix = "Try again, or allow more time.";

    private Deadline(Duration limit, Cancellation cancellation) {
        this.limit = limit;
        this.cancellation = cancellation;
    }

    public static Deadline after(Duration limit) {
        return new Deadline(limit, new Cancellation());
    }

    /** A length of time as the config gives it. */
    public static Duration minutes(double minutes) {
        return Duration.ofMillis(Math.min((long) (minutes * 60_000), UNLIMITED.toMillis()));
    }

    public static Deadline unlimited(Cancellation cancellation) {
        return new Deadline(UNLIMITED, cancellation);
    }

    /** A deadline for one part of the work: the sooner of this one and {@code part} from now. */
    public Deadline within(Duration part) {
        return new Deadline(Collections.min(List.of(part, remaining())), cancellation);
    }

    public Cancellation cancellation() {
        return cancellation;
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    public Duration remaining() {
        Duration left = limit.minus(elapsed());
        return left.isNegative() ? Duration.ZERO : left;
    }

    public boolean isExpired() {
        return remaining().isZero();
    }

    /** Records what stands in the way, such as "a banner covers the button", and what to do if it stays. */
    public Deadline waitingBecause(String newReason, String newFix) {
        reason = newReason;
        fix = newFix;
        return this;
    }

    public void check() {
        if (cancellation.isCancelled()) {
            throw cancelled();
        }
        if (isExpired()) {
            throw timeout();
        }
    }

    /** The future's value. Its unchecked failure is rethrown as it is; the future itself is never cancelled. */
    public <T extends @Nullable Object> T await(CompletableFuture<T> future) {
        if (!completes(future)) {
            throw timeout();
        }
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Waits for the future, and says whether it ended in time. For waits whose expiry is no failure. */
    public boolean completes(CompletableFuture<?> future) {
        if (future.isDone()) {
            return true;
        }
        var woken = new CountDownLatch(1);
        var _ = future.whenComplete((_, _) -> woken.countDown());
        try (var _ = cancellation.onCancel(woken::countDown)) {
            var _ = woken.await(remaining().toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw cancelled();
        }
        if (cancellation.isCancelled()) {
            throw cancelled();
        }
        return future.isDone();
    }

    /** Rests between two polls of something that sends no event. */
    public void pause(Duration length) {
        within(length).completes(new CompletableFuture<Boolean>());
        check();
    }

    private PlumbException timeout() {
        return new PlumbException(TIMEOUT, "Waited " + Names.of(limit) + ": " + reason + ".", fix);
    }

    private static PlumbException cancelled() {
        return new PlumbException(CANCELLED, "The command was stopped.", "Run it again to go on.");
    }
}
