package dev.plumbline.workflow.run;

import dev.plumbline.core.Forms;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Question;
import dev.plumbline.workflow.store.Change;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts a gate before the user of an MCP client. What they fill in counts, whatever their agent has passed on. */
record GateForm(Change change, GateView view, Forms forms) {
    private static final String DECISION = "decision";
    private static final String COMMENT = "comment";

    /** Empty if they leave it for later. {@code comment} and {@code answers} are only proposed. */
    Optional<Effect> ask(@Nullable String comment, Map<String, String> answers) {
        List<Forms.Field> fields = new ArrayList<>();
        // Nothing is proposed here, since a client may fill in defaults by itself.
        fields.add(new Forms.Field(DECISION, "Decision", List.of("later", "approve", "reject"), null));
        fields.add(new Forms.Field(COMMENT, "Comment; to reject, what should change", List.of(), comment));
        view.questions()
                .forEach(question -> fields.add(new Forms.Field(
                        nameOf(question), "Your answer to " + question.id(), List.of(), answers.get(question.id()))));
        return forms.ask(view.question(), fields).flatMap(this::decide);
    }

    private Optional<Effect> decide(Map<String, String> filled) {
        Map<String, String> answers = new LinkedHashMap<>();
        view.questions()
                .forEach(question ->
                        given(filled, nameOf(question)).ifPresent(text -> answers.put(question.id(), text)));
        var people = new People(change);
        return switch (filled.getOrDefault(DECISION, "")) {
            case "approve" ->
                Optional.of(people.decideInPerson(
                        view.gate(), true, given(filled, COMMENT).orElse(null), answers));
            case "reject" ->
                given(filled, COMMENT)
                        .or(() -> forms.ask(
                                        "What should change?",
                                        List.of(new Forms.Field(COMMENT, "Comment", List.of(), null)))
                                .flatMap(second -> given(second, COMMENT)))
                        .map(comment -> people.decideInPerson(view.gate(), false, comment, answers));
            default -> Optional.empty();
        };
    }

    /** The planner chooses the ids, so they are kept apart from the form's own names. */
    private static String nameOf(Question question) {
        return "answer-" + question.id();
    }

    private static Optional<String> given(Map<String, String> filled, String name) {
        return Optional.ofNullable(filled.get(name)).filter(text -> !text.isEmpty());
    }
}
