package dev.plumbline.workflow.run;

import dev.plumbline.agents.AgentFailure;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which failures of an agent are worth another try, and when. */
final class Retries {
    private static final Duration LONGEST_GUESS = Duration.ofMinutes(15);

    private final Duration firstPause;
    private final Set<String> retried = new HashSet<>();
    private int limitsInARow;

    Retries(Config.Limits config) {
        firstPause = Deadline.minutes(config.pauseSeconds() / 60);
    }

    /** How long to wait before the job runs again; empty if it should not, or need not. */
    Optional<Duration> after(String job, @Nullable AgentFailure failure) {
        if (failure == null) {
            retried.remove(job);
            limitsInARow = 0;
            return Optional.empty();
        }
        return switch (failure.kind()) {
            case RATE_LIMIT -> Optional.of(pauseFor(failure));
            case TRANSPORT -> retried.add(job) ? Optional.of(Duration.ZERO) : Optional.empty();
            default -> Optional.empty();
        };
    }

    private Duration pauseFor(AgentFailure limit) {
        Duration guess =
                Collections.min(List.of(LONGEST_GUESS, firstPause.multipliedBy(1L << Math.min(limitsInARow++, 20))));
        Duration told = limit.retryAt() == null
                ? Duration.ZERO
                : Duration.between(Instant.now(), Instant.ofEpochSecond(limit.retryAt()));
        return told.isPositive() ? told.plusSeconds(1) : guess;
    }
}
