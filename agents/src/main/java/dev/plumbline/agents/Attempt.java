package dev.plumbline.agents;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** One start of an agent's program for a task: what it is asked for, and what is learnt on the way. Thread-safe. */
final class Attempt {
    private static final int LONGEST_NOTE = 200;

    private final String runner;
    private final AgentTask task;
    private final Route route;
    private final @Nullable Conversation earlier;
    private final List<String> notes = new CopyOnWriteArrayList<>();
    private volatile @Nullable Conversation conversation;
    private volatile boolean resumed;

    /** What the agent really ran with. */
    record Choice(@Nullable String model, @Nullable String effort, boolean tiered) {
        static final Choice UNKNOWN = new Choice(null, null, false);
    }

    Attempt(String runner, AgentTask task, Route route, @Nullable Conversation earlier) {
        this.runner = runner;
        this.task = task;
        this.route = route;
        this.earlier = earlier;
    }

    AgentTask task() {
        return task;
    }

    Route route() {
        return route;
    }

    /** The conversation to go on with. */
    Optional<String> earlierId() {
        return Optional.ofNullable(earlier).map(Conversation::id);
    }

    /** The agent has opened this conversation, which is the earlier one if it has the same id. */
    void begin(String id) {
        if (conversation == null && !id.isEmpty()) {
            resumed = earlierId().equals(Optional.of(id));
            var begun = new Conversation(
                    runner,
                    id,
                    route.model(),
                    route.effort(),
                    resumed && earlier != null ? earlier.counted() : Usage.UNKNOWN);
            conversation = begun;
            task.listener().started(begun);
        }
    }

    Optional<String> id() {
        return Optional.ofNullable(conversation).map(Conversation::id);
    }

    /** For an agent that takes its route as flags, and so has taken it once it has begun. */
    Choice flagged(@Nullable String toldModel, @Nullable String toldEffort) {
        return conversation == null
                ? Choice.UNKNOWN
                : new Choice(
                        toldModel == null ? route.model() : toldModel,
                        toldEffort == null ? route.effort() : toldEffort,
                        route.isTiered(true, true));
    }

    void activity(String text) {
        task.listener().activity(brief(text));
    }

    /** Something that the user should find in the log, though the run goes on. */
    void note(String text) {
        notes.add("plumb: " + brief(text) + "\n");
        activity(text);
    }

    void denied(String action) {
        note("denied: " + action);
    }

    /** Splits totals that count from the conversation's start. */
    Tally tally(Usage totals) {
        Conversation now = conversation;
        return Tally.of(now == null ? Usage.UNKNOWN : now.counted(), totals);
    }

    AgentOutcome outcome(
            String answer,
            String printed,
            Choice choice,
            Tally tally,
            @Nullable Integer exitCode,
            @Nullable AgentFailure failure) {
        var receipt = new Receipt(
                choice.model(),
                choice.effort(),
                choice.tiered(),
                resumed,
                tally.run(),
                exitCode,
                id().map(id -> new Conversation(runner, id, route.model(), route.effort(), tally.counted()))
                        .orElse(null));
        String lineEnd = notes.isEmpty() || printed.isEmpty() || printed.endsWith("\n") ? "" : "\n";
        return new AgentOutcome(answer, printed + lineEnd + String.join("", notes), receipt, failure);
    }

    private static String brief(String text) {
        String line = text.strip().lines().findFirst().orElse("");
        return line.length() > LONGEST_NOTE ? line.substring(0, LONGEST_NOTE) + "…" : line;
    }
}
