package dev.plumbline.workflow.roles;

import dev.plumbline.workflow.state.Facts;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An exception to the proof that the reviewer must rule on: a gap (G1) or a planner's declaration (D1). */
record ReviewItem(String item, String text) {
    static List<ReviewItem> all(Facts facts) {
        Stream<String> gaps = facts.proof().stream()
                .filter(proof -> proof.kind() == Facts.ScenarioProof.Kind.MANUAL)
                .map(proof ->
                        "No test proves " + proof.scenario() + ": " + proof.by().getFirst());
        Stream<String> declarations = Stream.concat(
                facts.plan().existingBehaviour().stream()
                        .map(each -> "The scenario '" + each.scenario() + "' is existing behaviour: " + each.reason()),
                facts.plan().testsToEdit().stream()
                        .map(each -> each.file() + " may be edited"
                                + (each.tests().isEmpty()
                                        ? ""
                                        : " and lose '" + String.join("', '", each.tests()) + "'")
                                + ": " + each.reason()));
        return Stream.concat(
                        numbered(
                                "G",
                                Stream.concat(
                                                gaps,
                                                Stream.ofNullable(facts.verified())
                                                        .flatMap(seen -> seen.gaps().stream()))
                                        .toList()),
                        numbered("D", declarations.toList()))
                .toList();
    }

    boolean namesGap() {
        return item.startsWith("G");
    }

    private static Stream<ReviewItem> numbered(String prefix, List<String> texts) {
        return IntStream.range(0, texts.size()).mapToObj(i -> new ReviewItem(prefix + (i + 1), texts.get(i)));
    }
}
