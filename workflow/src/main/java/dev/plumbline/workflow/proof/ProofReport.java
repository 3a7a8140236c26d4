package dev.plumbline.workflow.proof;

import static java.util.Objects.requireNonNull;

import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Facts.ScenarioProof;
import java.util.List;

/** What Plumbline saw, in words. */
public final class ProofReport {
    private ProofReport() {}

    /** One line for each scenario. */
    public static List<String> lines(Facts facts) {
        if (facts.proof().isEmpty()) {
            return List.of("No scenario is new or changed; the tests that passed before still pass.");
        }
        return facts.proof().stream()
                .map(proof -> proof.scenario() + ": " + verdict(proof) + " (" + String.join("; ", proof.by()) + ")")
                .toList();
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
                    .formatted(escape(proof.scenario()), escape(String.join("; ", proof.by())), verdict(proof)));
        }
        for (Facts.PageSeen page : verified.pages()) {
            text.append("\n%s ran without errors:\n\n![Screenshot](%s)\n"
                    .formatted(escape(page.route()), page.screenshot()));
        }
        return text.toString();
    }

    private static String verdict(ScenarioProof proof) {
        return switch (proof.kind()) {
            case SEEN_RED, REPRODUCED -> "red before, green now";
            case DID_NOT_LOAD -> "did not load before, green now";
            case EXISTING -> "existing behaviour, green now";
            case MANUAL -> "not tested; check by hand";
        };
    }

    private static String escape(String text) {
        return text.replaceAll("\\s+", " ").replaceAll("[\\\\`*_\\[\\]<>|&#!~]", "\\\\$0");
    }
}
