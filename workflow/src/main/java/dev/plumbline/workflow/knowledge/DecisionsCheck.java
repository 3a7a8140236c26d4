package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Diagnostic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks the standing decisions. */
public final class DecisionsCheck {
    private DecisionsCheck() {}

    public static Findings of(Library library) {
        List<Note<DecisionHeader>> decisions = library.decisions();
        var references = new References(library.root());
        List<Diagnostic> faults = new ArrayList<>();
        Map<String, String> ids = new HashMap<>();
        int accepted = 0;
        for (Note<DecisionHeader> decision : decisions) {
            faults.addAll(decision.faults());
            DecisionHeader.idOf(decision)
                    .map(id -> ids.putIfAbsent(id, decision.path()))
                    .ifPresent(holder -> faults.add(Diagnostic.error(
                                    "ADR_DUPLICATE",
                                    "Its id is also that of " + holder + ".",
                                    "Give the later one the next free number, in its name and its front matter.")
                            .at(decision.path())));
            Optional<DecisionHeader> binding = decision.sound().filter(DecisionHeader::isAccepted);
            if (binding.isPresent()) {
                accepted++;
                faults.addAll(references.emptyGlobs(
                        decision, "scope", new Area(binding.get().scope()), "ADR_SCOPE"));
            }
        }
        return new Findings(decisions.isEmpty() ? "none" : accepted + " accepted of " + decisions.size(), faults);
    }
}
