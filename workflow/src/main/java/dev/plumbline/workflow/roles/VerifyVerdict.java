package dev.plumbline.workflow.roles;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import java.util.ArrayList;
import java.util.List;

/** What the verifier's answer means. An item that it says nothing about was not checked. */
record VerifyVerdict(Change change, RoleResult result) {

    Outcome decide() {
        List<Facts.Check> checks = new ArrayList<>();
        List<Diagnostic> unwired = new ArrayList<>();
        List<RoleResult.Check> reported = new ArrayList<>(result.checks());
        for (Item item : Item.toCheck(change)) {
            List<RoleResult.Check> said = reported.stream()
                    .filter(check -> check.id().equalsIgnoreCase(item.item()))
                    .toList();
            reported.removeAll(said);
            if (said.isEmpty() && item.is('W') && change.config().wiring().strict()) {
                unwired.add(Diagnostic.error(
                                "WIRING_MISSING",
                                "The verifier did not check this: " + item.text(),
                                "Add a check for it.")
                        .at(item.item()));
            }
            said.stream()
                    .filter(check -> check.result() != Facts.Check.Result.PASS)
                    .findFirst()
                    .or(() -> said.stream().findFirst())
                    .ifPresent(check -> checks.add(new Facts.Check(item.text(), check.result(), check.evidence())));
        }
        reported.forEach(check -> checks.add(new Facts.Check(
                check.purpose().isBlank() ? check.id() : check.purpose(), check.result(), check.evidence())));
        result.gaps()
                .forEach(gap -> checks.add(new Facts.Check(gap.risk(), Facts.Check.Result.NOT_RUN, gap.environment())));
        var objections = new Objections(result, Category.IMPLEMENTATION);
        checks.stream()
                .filter(check -> check.result() == Facts.Check.Result.FAIL)
                .forEach(check -> objections.add(
                        Category.IMPLEMENTATION,
                        Diagnostic.error("CHECK_FAILED", check.purpose() + ". " + check.describe(), "Make it work.")));
        long passed = checks.stream()
                .filter(check -> check.result() == Facts.Check.Result.PASS)
                .count();
        return objections
                .outcome()
                .orElseGet(() -> unwired.isEmpty()
                        ? Outcome.passed("says " + passed + " of " + Names.count(checks.size(), "check") + " passed")
                                .learning(change.facts().withInspection(checks))
                        : Outcome.failed(Step.VERIFIER, unwired));
    }
}
