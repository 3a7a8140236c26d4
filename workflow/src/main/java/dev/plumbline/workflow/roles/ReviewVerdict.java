package dev.plumbline.workflow.roles;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.workflow.roles.RoleResult.Disposition;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import java.util.ArrayList;
import java.util.List;

/** What the reviewer's answer means. Findings and rulings outrank a claimed "done". */
record ReviewVerdict(Change change, RoleResult result) {

    Outcome decide() {
        var objections = new Objections(result, Category.IMPLEMENTATION);
        List<Facts.Ruling> rulings = new ArrayList<>();
        List<Diagnostic> unanswered = new ArrayList<>();
        for (Item item : Item.toRule(change)) {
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
                case SATISFIED -> rulings.add(new Facts.Ruling(item.text(), ruling.reason(), false));
                case MANUAL_GAP_ACCEPTED -> rulings.add(new Facts.Ruling(item.text(), ruling.reason(), true));
                case CHANGE_REQUIRED, BLOCKED ->
                    objections.add(
                            ownerOf(item, ruling),
                            about(
                                    item,
                                    "REVIEW_BLOCKING",
                                    "The reviewer refused this: " + item.text() + "\n" + ruling.reason(),
                                    "Do without the exception."));
            }
        }
        return objections.outcome().orElseGet(() -> accept(rulings, unanswered));
    }

    private Outcome accept(List<Facts.Ruling> rulings, List<Diagnostic> unanswered) {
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
        new TestPlan(change, rulings).write();
        return Outcome.passed("accepted")
                .learning(change.facts().with(new Facts.Review(change.seal(), narrative, rulings, List.of())));
    }

    private static Category ownerOf(Item item, Disposition ruling) {
        if (ruling.disposition() == Disposition.Verdict.BLOCKED) {
            return Category.EXTERNAL;
        }
        if (item.is('V')) {
            return Category.IMPLEMENTATION;
        }
        return item.is('G') ? Category.TESTS : Category.ARTIFACT;
    }

    /** A gap that the reviewer has not accepted is an unproven scenario. */
    private static Diagnostic about(Item item, String code, String message, String fix) {
        return Diagnostic.error(item.is('G') ? "SCENARIO_UNPROVEN" : code, message, fix)
                .at(item.item());
    }
}
