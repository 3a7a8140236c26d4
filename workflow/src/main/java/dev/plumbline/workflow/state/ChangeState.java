package dev.plumbline.workflow.state;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Records;
import dev.plumbline.workflow.state.plan.Execution;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The change record, stored as {@code change.yaml} on the change's branch.
 *
 * @param version of this format
 */
public record ChangeState(
        int version,
        Identity change,
        Position position,
        Facts facts,
        Execution execution,
        Delivery delivery,
        History history) {
    public static final int VERSION = 2;

    /**
     * What the change is; size and autonomy are the user's choice.
     *
     * @param plan the file, for a plan that runs alone
     * @param base the commit that it is built on
     * @param specBase the commit that its deltas were written on, once the base has moved
     * @param onto the branch that it started from, if any
     */
    public record Identity(
            String id,
            String title,
            @Nullable Size size,
            Config.@Nullable Autonomy autonomy,
            @Nullable String plan,
            String created,
            String base,
            @Nullable String specBase,
            @Nullable String onto) {}

    /** The user's choice, else the planner's. */
    public Size size() {
        return requireNonNullElse(change.size(), facts.plan().size());
    }

    public static ChangeState start(Identity change) {
        return new ChangeState(
                VERSION,
                change,
                Position.START,
                Facts.NONE,
                Execution.NONE,
                Delivery.NONE,
                Records.defaults(History.class));
    }

    /** On a new base; with {@code deltasToo}, the deltas count as written on that. */
    public ChangeState movedTo(String base, boolean deltasToo) {
        var moved = new Identity(
                change.id(),
                change.title(),
                change.size(),
                change.autonomy(),
                change.plan(),
                change.created(),
                base,
                deltasToo ? null : requireNonNullElse(change.specBase(), change.base()),
                change.onto());
        return new ChangeState(VERSION, moved, position, facts, execution, delivery, history);
    }

    public ChangeState with(Delivery next) {
        return new ChangeState(VERSION, change, position, facts, execution, next, history);
    }

    /** Also for a change that has ended. */
    public ChangeState rated(History.Rating rating) {
        return with(history.with(rating));
    }

    /** The planner's questions that nobody has answered; for all but P0 its recommendation stands. */
    public List<Question> openQuestions() {
        return facts.questions().stream()
                .filter(question -> !history.hasAnswerTo(question))
                .toList();
    }

    /** What people answered, and what is assumed where they did not. */
    public List<String> decisions() {
        return Stream.concat(
                        history.answers().stream()
                                .map(answer -> answer.question() + " " + answer.by() + " decided: " + answer.text()),
                        openQuestions().stream()
                                .filter(question -> question.recommendation() != null
                                        && question.priority() != Question.Priority.P0)
                                .map(question -> question.text() + " Assumed: "
                                        + question.spelledOut(question.recommendation())))
                .toList();
    }

    ChangeState with(Position next) {
        return new ChangeState(VERSION, change, next, facts, execution, delivery, history);
    }

    public ChangeState with(Facts next) {
        return new ChangeState(VERSION, change, position, next, execution, delivery, history);
    }

    ChangeState with(Execution next) {
        return new ChangeState(VERSION, change, position, facts, next, delivery, history);
    }

    ChangeState with(History next) {
        return new ChangeState(VERSION, change, position, facts, execution, delivery, next);
    }
}
