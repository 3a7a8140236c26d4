package dev.plumbline.workflow.state;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The change record, stored as {@code change.yaml} on the change's branch.
 *
 * @param version of this format
 */
public record ChangeState(int version, Identity change, Position position, Facts facts, History history) {
    public static final int VERSION = 1;

    /** What never changes; {@code base} is the commit that it starts from, and {@code size} the user's choice. */
    public record Identity(
            String id, String title, @Nullable Size size, String created, String base) {}

    /**
     * Where the change stands.
     *
     * @param returns how often work was sent back to each phase since a person last stepped in
     * @param feedback what the phase's next attempt must deal with
     */
    public record Position(String phase, Status status, Map<String, Integer> returns, List<Diagnostic> feedback) {}

    /** The user's choice, else the planner's. */
    public Size size() {
        return requireNonNullElse(change.size(), facts.plan().size());
    }

    public Flow flow() {
        return Flow.of(size());
    }

    public static ChangeState start(Identity change) {
        var first = new Position(Flow.of(Size.NORMAL).phases().getFirst().name(), Status.ACTIVE, Map.of(), List.of());
        return new ChangeState(VERSION, change, first, Facts.NONE, new History(List.of(), List.of(), List.of()));
    }

    ChangeState with(Position next) {
        return new ChangeState(version, change, next, facts, history);
    }

    ChangeState with(Facts next) {
        return new ChangeState(version, change, position, next, history);
    }

    ChangeState with(History next) {
        return new ChangeState(version, change, position, facts, next);
    }
}
