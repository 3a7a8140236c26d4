package dev.plumbline.workflow.roles;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.workflow.roles.RoleResult.Category;
import dev.plumbline.workflow.roles.RoleResult.Disposition;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What the reviewer's answer means. Findings and rulings outrank a claimed "done". */
record ReviewVerdict(Change change, RoleResult result) {
    Outcome decide() {
        Map<Category, List<Diagnostic>> objections = new EnumMap<>(Category.class);
        result.findings().stream()
                .filter(finding -> finding.level() == RoleResult.Finding.Level.BLOCKING)
                .forEach(finding -> objections
                        .computeIfAbsent(finding.category(), _ -> new ArrayList<>())
                        .add(new Diagnostic(
                                Diagnostic.Severity.ERROR,
                                "REVIEW_BLOCKING",
                                finding.text(),
                                finding.file(),
                                "Correct what the reviewer found.")));
        List<Facts.Ruling> rulings = new ArrayList<>();
        List<Diagnostic> unanswered = new ArrayList<>();
        for (ReviewItem item : ReviewItem.all(change.facts())) {
            Disposition ruling = result.dispositions().stream()
                    .filter(each -> each.item().equalsIgnoreCase(item.item()))
                    .findFirst()
                    .orElse(null);
            if (ruling == null) {
                unanswered.add(about(
                        item,
                        "REVIEW_DISPOSITION_MISSING",
                        "The reviewer did not rule on this. " + item.text(),
                        "Add a disposition for it."));
                continue;
            }
            switch (ruling.disposition()) {
                case SATISFIED, MANUAL_GAP_ACCEPTED -> rulings.add(new Facts.Ruling(item.text(), ruling.reason()));
                case CHANGE_REQUIRED, BLOCKED ->
                    objections
                            .computeIfAbsent(ownerOf(item, ruling), _ -> new ArrayList<>())
                            .add(about(
                                    item,
                                    "REVIEW_BLOCKING",
                                    "The reviewer refused this: " + item.text() + "\n" + ruling.reason(),
                                    "Do without the exception."));
            }
        }
        if (!objections.isEmpty()) {
            // To the earliest phase concerned; the later ones follow anyway.
            return objections
                    .keySet()
                    .iterator()
                    .next()
                    .route(objections.values().stream().flatMap(List::stream).toList());
        }
        Facts.Narrative narrative = result.narrative();
        if (narrative == null || narrative.title().isBlank()) {
            unanswered.add(Diagnostic.error(
                    "DELIVERY_NARRATIVE_MISSING",
                    "The review has no delivery_narrative.",
                    "Add it, with title, delta and why."));
        }
        if (narrative == null || !unanswered.isEmpty()) {
            return Outcome.failed(Step.REVIEWER, unanswered);
        }
        return Outcome.passed("accepted")
                .learning(change.facts().with(new Facts.Review(change.seal(), narrative, rulings)));
    }

    private static Category ownerOf(ReviewItem item, Disposition ruling) {
        if (ruling.disposition() == Disposition.Verdict.BLOCKED) {
            return Category.EXTERNAL;
        }
        return item.namesGap() ? Category.TESTS : Category.ARTIFACT;
    }

    /** A gap that the reviewer has not accepted is an unproven scenario. */
    private static Diagnostic about(ReviewItem item, String code, String message, String fix) {
        return Diagnostic.error(item.namesGap() ? "SCENARIO_UNPROVEN" : code, message, fix)
                .at(item.item());
    }
}
