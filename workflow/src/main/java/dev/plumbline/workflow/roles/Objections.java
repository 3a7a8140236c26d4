package dev.plumbline.workflow.roles;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.workflow.state.Outcome;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a reading role holds against the work. It outranks a claimed "done". */
final class Objections {
    private final Map<Category, List<Diagnostic>> byOwner = new EnumMap<>(Category.class);

    /** Starts with the blocking findings; one without a category is {@code usual}'s. */
    Objections(RoleResult result, Category usual) {
        result.findings().stream()
                .filter(finding -> finding.level() == RoleResult.Finding.Level.BLOCKING)
                .forEach(finding -> add(
                        requireNonNullElse(finding.category(), usual),
                        new Diagnostic(
                                Diagnostic.Severity.ERROR,
                                "REVIEW_BLOCKING",
                                finding.text(),
                                finding.file(),
                                "Correct what was found.")));
    }

    void add(Category owner, Diagnostic problem) {
        byOwner.computeIfAbsent(owner, _ -> new ArrayList<>()).add(problem);
    }

    /** All of them go to the earliest phase concerned; the later ones follow anyway. */
    Optional<Outcome> outcome() {
        return byOwner.keySet().stream()
                .findFirst()
                .map(owner -> owner.route(
                        byOwner.values().stream().flatMap(List::stream).toList()));
    }
}
