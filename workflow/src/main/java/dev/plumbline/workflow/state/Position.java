package dev.plumbline.workflow.state;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.data.Default;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a change stands.
 *
 * @param returns how often work was sent back to each phase since a person last stepped in
 * @param rejections how often in a row this phase's own answer was refused
 * @param returnsLimit a person's limit for this change, instead of the config's
 * @param feedback what the phase's next attempt must deal with
 * @param since when it began to wait at a gate
 */
public record Position(
        String phase,
        Status status,
        Map<String, Integer> returns,
        @Default("0") int rejections,
        @Nullable Integer returnsLimit,
        List<Diagnostic> feedback,
        @Nullable String since) {

    static final Position START = new Position("baseline", Status.ACTIVE, Map.of(), 0, null, List.of(), null);

    Position at(Phase next, Status nextStatus, List<Diagnostic> nextFeedback) {
        return new Position(next.name(), nextStatus, returns, 0, returnsLimit, nextFeedback, null);
    }

    Position waitingSince(String time) {
        return new Position(phase, Status.WAITING_APPROVAL, returns, 0, returnsLimit, List.of(), time);
    }

    Position rejected(int limit, List<Diagnostic> problems) {
        return new Position(
                phase, parkedPast(limit, rejections + 1), returns, rejections + 1, returnsLimit, problems, null);
    }

    Position returnedTo(Phase target, int configuredLimit, List<Diagnostic> problems) {
        Map<String, Integer> counted = new TreeMap<>(returns);
        Status next = parkedPast(
                requireNonNullElse(returnsLimit, configuredLimit), counted.merge(target.name(), 1, Integer::sum));
        return new Position(target.name(), next, counted, 0, returnsLimit, problems, null);
    }

    Position renewed(@Nullable Integer limit) {
        return new Position(phase, status, Map.of(), 0, limit == null ? returnsLimit : limit, feedback, since);
    }

    private static Status parkedPast(int limit, int used) {
        return used > limit ? Status.PARKED : Status.ACTIVE;
    }
}
