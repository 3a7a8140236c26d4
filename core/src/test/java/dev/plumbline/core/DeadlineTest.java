package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class DeadlineTest {
    private final Cancellation cancellation = new Cancellation();
    private final CompletableFuture<String> never = new CompletableFuture<>();

    @Test
    void aTimeoutSaysWhatWasWaitedFor() {
        Deadline deadline = Deadline.after(Duration.ofMillis(10)).waitingBecause("a banner covers it", "Close it.");
        assertThatThrownBy(() -> deadline.await(never))
                .hasMessage("error TIMEOUT: Waited 10 ms: a banner covers it.\n  fix: Close it.");
        assertThat(never).isNotDone();
    }

    @Test
    void cancellationBreaksAWaitInAPartOfTheWork() {
        Deadline part = Deadline.unlimited(cancellation).within(Duration.ofDays(1));
        CompletableFuture.delayedExecutor(20, TimeUnit.MILLISECONDS).execute(cancellation::cancel);
        assertThatThrownBy(() -> part.await(never)).hasMessageContaining(Deadline.CANCELLED);
    }

    @Test
    void aPartNeverOutlastsTheWhole() {
        assertThat(Deadline.after(Duration.ZERO).within(Duration.ofDays(1)).isExpired())
                .isTrue();
    }

    @Test
    void aFuturesFailureArrivesUnwrapped() {
        var failure = new PlumbException("X", "Failed.", "Retry.");
        assertThatThrownBy(() -> Deadline.unlimited(cancellation).await(CompletableFuture.failedFuture(failure)))
                .isSameAs(failure);
    }

    @Test
    void aPauseFailsOnlyOnceTheWholeHasExpired() {
        Deadline.unlimited(cancellation).pause(Duration.ofMillis(1));
        assertThatThrownBy(() -> Deadline.after(Duration.ofMillis(1)).pause(Duration.ofDays(1)))
                .hasMessageContaining(Deadline.TIMEOUT);
    }

    @Test
    void eachListenerRunsOnceUnlessItHasLeft() {
        List<String> heard = new ArrayList<>();
        cancellation.onCancel(() -> heard.add("early"));
        cancellation.onCancel(() -> heard.add("left")).close();
        cancellation.cancel();
        cancellation.cancel();
        cancellation.onCancel(() -> heard.add("late"));
        assertThat(heard).containsExactly("early", "late");
    }
}
