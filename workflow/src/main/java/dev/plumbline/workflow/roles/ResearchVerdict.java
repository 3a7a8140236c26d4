package dev.plumbline.workflow.roles;

import dev.plumbline.core.Names;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.store.Change;
import java.util.List;
import java.util.Locale;

/** Keeps the researcher's contradictions, as far as they contradict something that the request says. */
record ResearchVerdict(Change change, RoleResult result) {
    /** A quote of nearly the whole request says nothing about which claim is meant. */
    private static final double BLANKET_SHARE = 0.8;

    Outcome decide() {
        String request = normalised(Packet.requestOf(change));
        List<String> contradictions = result.request().stream()
                .filter(claim -> claim.status() == RoleResult.Quote.Standing.CONTRADICTED)
                .map(claim -> "The code contradicts \"" + claim.quote() + "\""
                        + caveat(normalised(claim.quote()), request) + ". " + claim.evidence())
                .map(String::strip)
                .toList();
        return Outcome.passed(Names.count(result.request().size(), "claim") + " checked, " + contradictions.size()
                        + " contradicted")
                .learning(change.facts().withContradictions(contradictions));
    }

    private static String caveat(String quote, String request) {
        if (!request.contains(quote)) {
            return ", which is not in the request (REQUEST_QUOTE_MISMATCH)";
        }
        return quote.length() >= BLANKET_SHARE * request.length()
                ? ", which is most of the request (REQUEST_QUOTE_BLANKET)"
                : "";
    }

    private static String normalised(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", " ").strip();
    }
}
