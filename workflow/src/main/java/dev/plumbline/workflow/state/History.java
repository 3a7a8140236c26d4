package dev.plumbline.workflow.state;

import dev.plumbline.agents.AgentFailure;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Gate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What has happened to a change. It only grows.
 *
 * @param caught every check that sent work back, by its first line
 */
public record History(
        List<AgentRun> runs,
        List<GateDecision> gates,
        List<Diagnostic> caught,
        List<Setback> setbacks,
        List<Answer> answers,
        @Nullable Rating rating) {

    /**
     * A person's decision.
     *
     * @param terminal false where a script or a host agent passed the decision on
     * @param asked when the gate began to wait
     * @param version of the work that was decided on
     */
    public record GateDecision(
            Gate gate,
            boolean approved,
            String by,
            boolean terminal,
            String at,
            @Nullable String comment,
            @Nullable String asked,
            @Nullable String version) {}

    /** A time when the change did not simply go on; a return counts for the phase that it went to. */
    public record Setback(Kind kind, String phase) {
        public enum Kind {
            RETURN,
            REJECTED_ANSWER,
            QUESTION,
            BLOCKED,
            RESUME
        }
    }

    public record Answer(String question, String text, String by) {}

    public record Rating(int score, @Nullable String comment) {}

    /** A run that a rate limit ended is no attempt. */
    public int attempts() {
        return (int) runs.stream()
                .filter(run -> run.failure() != AgentFailure.Kind.RATE_LIMIT)
                .count();
    }

    public boolean hasAnswerTo(Question question) {
        return answers.stream().anyMatch(answer -> answer.question().equals(question.text()));
    }

    public List<AgentRun> runsOf(String job) {
        return runs.stream().filter(run -> run.job().equals(job)).toList();
    }

    /** Empty if no runner told its cost. */
    public Optional<Double> costUsd() {
        return runs.stream().flatMap(run -> Stream.ofNullable(run.costUsd())).reduce(Double::sum);
    }

    Optional<GateDecision> lastDecisionOf(@Nullable Gate gate) {
        return gates.reversed().stream()
                .filter(decision -> decision.gate() == gate)
                .findFirst();
    }

    History plus(AgentRun run) {
        return new History(append(runs, List.of(run)), gates, caught, setbacks, answers, rating);
    }

    History plus(GateDecision decision) {
        return new History(runs, append(gates, List.of(decision)), caught, setbacks, answers, rating);
    }

    History plus(Setback setback, List<Diagnostic> problems) {
        var headlines = problems.stream()
                .map(problem -> problem.withMessage(
                        problem.message().lines().findFirst().orElse("")))
                .toList();
        return new History(runs, gates, append(caught, headlines), append(setbacks, List.of(setback)), answers, rating);
    }

    History plus(List<Answer> more) {
        return new History(runs, gates, caught, setbacks, append(answers, more), rating);
    }

    History with(Rating given) {
        return new History(runs, gates, caught, setbacks, answers, given);
    }

    private static <T> List<T> append(List<T> earlier, List<T> later) {
        return Stream.concat(earlier.stream(), later.stream()).toList();
    }
}
