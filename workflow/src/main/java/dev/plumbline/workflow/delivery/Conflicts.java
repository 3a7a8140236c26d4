package dev.plumbline.workflow.delivery;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.proof.TestFiles;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds what an update left unmerged and nobody has resolved since. Tests alone would miss a marker in a document. */
public record Conflicts(Change change) {
    static final String DELTA_FAULTS = "delta-conflicts";

    /** Sends them to the earliest role that owns one. */
    public Optional<Outcome> check() {
        Map<Step, List<Diagnostic>> open = new EnumMap<>(Step.class);
        change.state()
                .delivery()
                .upkeep()
                .conflicts()
                .forEach((path, untouched) -> problem(path, untouched)
                        .ifPresent(problem -> open.computeIfAbsent(ownerOf(path), _ -> new ArrayList<>())
                                .add(problem.at(path))));
        return open.entrySet().stream().findFirst().map(first -> Outcome.failed(first.getKey(), first.getValue()));
    }

    private Optional<Diagnostic> problem(String path, String untouched) {
        Git git = change.project().git();
        if (path.equals(change.layout().deltas())) {
            return Optional.of(untouched)
                    .filter(Update.idOf(git, change.checkpoint(), path)::equals)
                    .map(_ -> Diagnostic.error(
                            "DELTA_CONFLICT",
                            "The specs have changed on the base branch, and the deltas no longer merge.\n"
                                    + git.ask(
                                                    "cat-file",
                                                    "blob",
                                                    change.checkpoint() + ":"
                                                            + change.layout().answerOf(DELTA_FAULTS))
                                            .orElse(""),
                            "Write the deltas again, starting from the specs as they are now."));
        }
        boolean marked = git.ask(
                        "grep", "-q", "-E", "^(<<<<<<<|>>>>>>>) ", change.checkpoint(), "--", ":(literal)" + path)
                .isPresent();
        // A file that one side deleted, or a binary one, has no marks; its role is told once, and may leave it as it
        // is.
        boolean untold = change.state().delivery().upkeep().unproven();
        return marked || untold
                ? Optional.of(Diagnostic.error(
                        "BASE_CONFLICT",
                        "The base branch has changed this file too, and the two do not merge.",
                        "Keep what both sides meant, and remove any conflict markers."))
                : Optional.empty();
    }

    private Step ownerOf(String path) {
        if (path.equals(change.layout().deltas())) {
            return Step.PLANNER;
        }
        return change.facts().testerFiles().contains(path)
                        && TestFiles.of(change).isTest(path)
                ? Step.TESTER
                : Step.IMPLEMENTER;
    }
}
