package dev.plumbline.workflow.roles;

import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.store.Change;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Something that the verifier must try, or the reviewer rule on.
 *
 * @param item its kind's letter and a number, such as G1
 */
record Item(String item, String text) {

    static List<Item> numbered(String letter, Stream<String> texts) {
        List<String> all = texts.toList();
        return IntStream.range(0, all.size())
                .mapToObj(i -> new Item(letter + (i + 1), all.get(i)))
                .toList();
    }

    /** What tests do not cover (V), and where a new module may not be wired in (W). */
    static List<Item> toCheck(Change change) {
        return Stream.concat(numbered("V", change.facts().uncovered().stream()).stream(), unwired(change).stream())
                .toList();
    }

    /** Each exception to the proof: a gap (G), a planner's declaration (D), or a check that did not pass (V, W). */
    static List<Item> toRule(Change change) {
        Facts facts = change.facts();
        Map<String, Facts.Check> checks = new LinkedHashMap<>();
        unwired(change)
                .forEach(item -> checks.put(item.text(), new Facts.Check(item.text(), Facts.Check.Result.NOT_RUN, "")));
        facts.uncovered()
                .forEach(purpose -> checks.put(purpose, new Facts.Check(purpose, Facts.Check.Result.NOT_RUN, "")));
        facts.inspection().forEach(check -> checks.put(check.purpose(), check));
        // A verifier's word is no proof, so a manual scenario stays a gap whatever it says.
        List<String> manual = new ArrayList<>();
        for (Facts.ScenarioProof proof : facts.manualProof()) {
            Facts.Check check = checks.remove(proof.scenario());
            manual.add(untested(proof) + (check == null || check.evidence().isBlank() ? "" : " " + check.describe()));
        }
        Stream<String> gaps = Stream.concat(
                manual.stream(), Stream.ofNullable(facts.verified()).flatMap(seen -> seen.gaps().stream()));
        Stream<String> declarations = Stream.concat(
                facts.plan().existingBehaviour().stream()
                        .map(each -> "The scenario '" + each.scenario() + "' is existing behaviour: " + each.reason()),
                facts.plan().testsToEdit().stream()
                        .map(each -> each.file() + " may be edited"
                                + (each.tests().isEmpty()
                                        ? ""
                                        : " and lose '" + String.join("', '", each.tests()) + "'")
                                + ": " + each.reason()));
        Stream<String> open = checks.values().stream()
                .filter(check -> check.result() != Facts.Check.Result.PASS)
                .map(check -> "Not confirmed: " + check.purpose()
                        + (check.evidence().isBlank() ? "" : ". " + check.describe()));
        return Stream.of(numbered("G", gaps), numbered("D", declarations), numbered("V", open))
                .flatMap(List::stream)
                .toList();
    }

    static String untested(Facts.ScenarioProof proof) {
        return "No test proves " + proof.scenario() + ": " + proof.by().getFirst();
    }

    boolean is(char letter) {
        return item.charAt(0) == letter;
    }

    private static List<Item> unwired(Change change) {
        return numbered(
                "W",
                change.facts().plan().wiring().stream()
                        .flatMap(analogy -> Wiring.of(change, analogy).stream()
                                .map(file -> file + " names " + analogy.analog() + " and is right not to name "
                                        + analogy.added())));
    }
}
