package dev.plumbline.workflow.proof;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Markup;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Facts.ScenarioProof;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What Plumbline saw, in words. */
public final class ProofReport {
    private ProofReport() {}

    /** One line for each scenario, then one for each gap and each excused test. */
    public static List<String> lines(Facts facts) {
        Stream<String> scenarios = facts.proof().isEmpty()
                ? Stream.of("No scenario is new or changed; the tests that passed before still pass.")
                : facts.proof().stream()
                        .map(proof -> proof.scenario() + ": " + verdict(proof, facts) + " ("
                                + String.join("; ", proof.by()) + ")");
        return Stream.concat(scenarios, reservations(facts)).toList();
    }

    private static Stream<String> reservations(Facts facts) {
        return Optional.ofNullable(facts.verified()).stream()
                .flatMap(verified -> Stream.concat(
                        verified.gaps().stream().map(gap -> "Gap: " + gap),
                        verified.flaky().stream()
                                .map(id -> "Flaky: '" + id
                                        + "' failed, and was excused because it both passes and fails at the base.")));
    }

    static String markdown(Facts facts) {
        Facts.Verified verified = requireNonNull(facts.verified());
        var text = new StringBuilder(
                "# Proof\n\nPlumbline ran the tests in a clean checkout: " + verified.testsPassed() + " passed.\n\n");
        text.append(
                facts.proof().isEmpty()
                        ? "No scenario is new or changed.\n"
                        : "| Scenario | Proof | Seen |\n|---|---|---|\n");
        for (ScenarioProof proof : facts.proof()) {
            text.append("| %s | %s | %s |\n"
                    .formatted(
                            Markup.inline(proof.scenario()),
                            Markup.inline(String.join("; ", proof.by())),
                            verdict(proof, facts)));
        }
        reservations(facts).forEach(line -> text.append("\n" + Markup.inline(line) + "\n"));
        for (Facts.PageSeen page : verified.pages()) {
            text.append("\n%s ran without errors:\n\n![Screenshot](%s)\n"
                    .formatted(Markup.inline(page.route()), page.screenshot()));
        }
        return text.toString();
    }

    public static String verdict(ScenarioProof proof, Facts facts) {
        if (facts.verified() != null
                && facts.verified().gaps().stream()
                        .anyMatch(gap -> gap.startsWith(proof.by().getFirst() + AppCheck.NOT_CHECKED))) {
            return "not tested, for want of a sign-in; check by hand";
        }
        return switch (proof.kind()) {
            case SEEN_RED, REPRODUCED -> "red before, green now";
            case DID_NOT_LOAD -> "did not load before, green now";
            case EXISTING -> "existing behaviour, green now";
            case MANUAL -> "not tested; check by hand";
        };
    }
}
