package dev.plumbline.workflow.state;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a person said, matched with the planner's questions. */
final class Answers {
    private final Event.Person person;
    private final Map<Question, String> given = new LinkedHashMap<>();

    Answers(ChangeState state, Event.Person person) {
        this.person = person;
        List<Question> asked = state.facts().questions();
        person.answers().forEach((id, text) -> {
            Question question = asked.stream()
                    .filter(each -> each.id().equalsIgnoreCase(id))
                    .findFirst()
                    .orElseThrow(() -> PlumbException.usage(
                            "QUESTION_UNKNOWN",
                            "The planner has not asked '" + id + "'.",
                            Names.suggest(id, asked.stream().map(Question::id).toList())));
            given.put(question, question.spelledOut(text));
        });
        String comment = person.comment();
        if (given.isEmpty() && comment != null && state.position().status() == Status.WAITING_USER) {
            state.openQuestions().stream()
                    .filter(question -> question.priority() == Question.Priority.P0)
                    .forEach(question -> given.put(question, question.spelledOut(comment)));
        }
    }

    List<History.Answer> all() {
        return given.entrySet().stream()
                .map(answer -> new History.Answer(answer.getKey().text(), answer.getValue(), person.name()))
                .toList();
    }

    /** The plan was written for the recommendations, so any other answer needs the planner again. */
    boolean overturnPlan() {
        return given.entrySet().stream().anyMatch(answer -> !answer.getKey().isRecommended(answer.getValue()));
    }

    List<Diagnostic> feedback() {
        return Stream.concat(
                        Stream.ofNullable(person.comment()),
                        all().stream().map(answer -> answer.question() + " Answer: " + answer.text()))
                .map(text -> new Diagnostic(Diagnostic.Severity.INFO, Event.Person.COMMENT, text, null, null))
                .toList();
    }
}
