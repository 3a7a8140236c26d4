package dev.plumbline.workflow.state.plan;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.data.Default;
import dev.plumbline.workflow.state.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one task stands.
 *
 * @param lane the number of its worktree; 0 while it needs none
 * @param commits null until it starts
 * @param report the implementer's latest
 * @param feedback what its next agent run must deal with, or why it is blocked
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record TaskState(
        Planned planned,
        Stage stage,
        @Default("0") int lane,
        @Nullable Commits commits,
        Effort effort,
        @Nullable Report report,
        List<Diagnostic> feedback) {

    /** The id of the review of the whole branch, which goes through the same stages. */
    public static final String FINAL = "final";

    public enum Stage {
        PENDING,
        /** It begins with a step for a person. */
        PERSON_FIRST,
        IMPLEMENT,
        TEST,
        REVIEW,
        ADJUDICATE,
        MERGE,
        /** It is merged, and has a step for a person. */
        PERSON_LAST,
        BLOCKED,
        DONE;

        boolean needsLane() {
            return this == IMPLEMENT || this == TEST || this == REVIEW || this == ADJUDICATE;
        }
    }

    /**
     * What the plan says of it.
     *
     * @param digest of its text, without the ticks
     * @param before the steps for a person that come first, until they are done; {@code after} are the others
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Planned(
            String id, String title, String digest, List<String> waitsFor, List<String> before, List<String> after) {}

    /** {@code reviewed} is the tip that a reviewer last saw. */
    public record Commits(String base, String tip, @Nullable String reviewed) {}

    /**
     * How hard it has been.
     *
     * @param round of fixing; 0 before the first finding
     * @param lifted whether an implementer gave up, so that a stronger one took over
     * @param wide whether the implementer gets the whole plan
     * @param refusals how many answers in a row were refused
     * @param restarts how often it began anew
     */
    public record Effort(int round, int lastRound, boolean lifted, boolean wide, int refusals, int restarts) {
        public static final int ROUNDS = 5;
        private static final int ROUNDS_IN_ONE_CONVERSATION = 3;

        static Effort anew(int restarts) {
            return new Effort(0, ROUNDS, false, false, 0, restarts);
        }

        public boolean needsFreshMind() {
            return round > ROUNDS_IN_ONE_CONVERSATION;
        }

        Effort rounds(int next, int last) {
            return new Effort(next, last, lifted, wide, 0, restarts);
        }

        Effort refused(int times) {
            return new Effort(round, lastRound, lifted, wide, times, restarts);
        }

        Effort helped(boolean lift) {
            return new Effort(round, lastRound, lifted || lift, true, 0, restarts);
        }
    }

    /**
     * What an implementer said. Only its status and concerns are taken at its word.
     *
     * @param run the id of the run, whose answer is kept as the report file
     * @param owner the earlier step that must act on a blocker, if there is one
     * @param expectedFailures new tests that the plan leaves failing for a later task
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Report(
            String run,
            Status status,
            @Default("") String note,
            boolean needsPerson,
            @Nullable Step owner,
            List<String> expectedFailures) {
        public enum Status {
            DONE,
            DONE_WITH_CONCERNS,
            NEEDS_CONTEXT,
            BLOCKED
        }
    }

    public static TaskState of(Planned planned, boolean ticked) {
        return new TaskState(planned, ticked ? Stage.DONE : Stage.PENDING, 0, null, Effort.anew(0), null, List.of());
    }

    public String id() {
        return planned.id();
    }

    @JsonIgnore
    public boolean isFinal() {
        return id().equals(FINAL);
    }

    @JsonIgnore
    public boolean isDone() {
        return stage == Stage.DONE;
    }

    /** Only for a task that has started. */
    public Commits work() {
        return requireNonNull(commits);
    }

    public String name() {
        return isFinal() ? "Final review" : "Task " + id();
    }

    /** A blocked task keeps its lane, since its conversation belongs to that folder. */
    TaskState at(Stage next, List<Diagnostic> nextFeedback) {
        return new TaskState(
                planned,
                next,
                next.needsLane() || next == Stage.BLOCKED ? lane : 0,
                commits,
                effort,
                report,
                nextFeedback);
    }

    TaskState startedIn(int freeLane, Stage first, Commits start) {
        return new TaskState(planned, first, freeLane, start, effort, report, feedback);
    }

    TaskState restarted(Planned next, List<Diagnostic> why) {
        return new TaskState(next, Stage.PENDING, 0, null, Effort.anew(effort.restarts() + 1), null, why);
    }

    TaskState with(Planned next) {
        return new TaskState(next, stage, lane, commits, effort, report, feedback);
    }

    TaskState with(Commits next) {
        return new TaskState(planned, stage, lane, next, effort, report, feedback);
    }

    TaskState with(Effort next) {
        return new TaskState(planned, stage, lane, commits, next, report, feedback);
    }

    TaskState with(Report next) {
        return new TaskState(planned, stage, lane, commits, effort, next, feedback);
    }
}
