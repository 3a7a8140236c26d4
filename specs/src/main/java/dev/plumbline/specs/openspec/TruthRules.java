package dev.plumbline.specs.openspec;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.specs.markdown.Block;
import dev.plumbline.specs.model.Titles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What makes a spec invalid. The errors are those of the OpenSpec CLI; nothing here depends on a human language. */
final class TruthRules {
    private static final int SHORTEST_PURPOSE = 50;

    private final String file;
    private final Document document;
    private final List<Block> section;
    private final List<Diagnostic> found = new ArrayList<>();

    TruthRules(String file, Document document, List<Block> section) {
        this.file = file;
        this.document = document;
        this.section = section;
    }

    List<Diagnostic> all() {
        checkPurpose();
        checkRequirements();
        for (Block delta : DeltaReader.deltaSections(document)) {
            error(
                    "SPEC_DELTA_HEADING",
                    delta,
                    "'" + delta.title() + "' belongs in a change.",
                    "Use '## Requirements'.");
        }
        checkPlaces();
        if (document.markdown().openFence() != 0) {
            found.add(openFence(Diagnostic.Severity.WARNING));
        }
        return found;
    }

    /** Only what would make an edit land in the wrong place. */
    List<Diagnostic> obstacles() {
        checkPlaces();
        if (document.markdown().openFence() != 0) {
            found.add(openFence(Diagnostic.Severity.ERROR));
        }
        return found.stream()
                .map(fault -> new Diagnostic(
                        fault.severity(), "DELTA_TRUTH_INVALID", fault.message(), fault.target(), fault.fix()))
                .toList();
    }

    private void checkPurpose() {
        String purpose = document.purpose();
        Block place = document.purposeBlock().orElse(document.root());
        String fix = "Say under '## Purpose', in a sentence or two, what the capability is for.";
        if (purpose.isEmpty()) {
            error("SPEC_NO_PURPOSE", place, "The spec has no purpose.", fix);
        } else if (purpose.length() < SHORTEST_PURPOSE || purpose.startsWith("TBD") || purpose.startsWith("TODO")) {
            found.add(Diagnostic.warning("SPEC_PURPOSE_BRIEF", "The purpose is a placeholder or very short.", fix)
                    .at(file, place.span().line()));
        }
    }

    private void checkRequirements() {
        Block parent = section.isEmpty() ? document.root() : section.getFirst();
        if (section.isEmpty() || parent.children().isEmpty()) {
            error(
                    "SPEC_NO_REQUIREMENTS",
                    parent,
                    "The spec has no requirement under '## Requirements'.",
                    "Add that heading, and under it '### Requirement: NAME'.");
            return;
        }
        for (Block block : parent.children()) {
            String subject = "'" + block.title() + "'";
            if (block.children().stream().allMatch(scenario -> scenario.body().isEmpty())) {
                error(
                        "SPEC_NO_SCENARIO",
                        block,
                        subject + " has no scenario with steps.",
                        Document.isRequirement(block)
                                ? "Add '#### Scenario: NAME' and its steps."
                                : "Make it '### Requirement: NAME' with a scenario, or move it to a section of its own.");
            }
            if (Document.isRequirement(block) && block.body().isEmpty()) {
                error("SPEC_NO_STATEMENT", block, subject + " states nothing.", "Add a sentence under the heading.");
            }
        }
    }

    private void checkPlaces() {
        for (Block stray : document.requirementsOutside(section)) {
            if (Document.isRequirement(stray)) {
                error(
                        "SPEC_REQUIREMENT_OUTSIDE",
                        stray,
                        "'" + stray.title() + "' is outside '## Requirements'.",
                        "Move it into that section.");
            }
        }
        Map<String, Block> named = new HashMap<>();
        for (Block block : Document.requirementBlocks(section)) {
            Block first = named.putIfAbsent(Titles.key(Document.nameOf(block)), block);
            if (first != null) {
                error(
                        "SPEC_DUPLICATE",
                        block,
                        "'" + block.title() + "' is also on line "
                                + first.span().line() + ".",
                        "Rename or remove one.");
            }
        }
    }

    private Diagnostic openFence(Diagnostic.Severity severity) {
        return new Diagnostic(severity, "SPEC_FENCE", "This code fence is never closed.", null, "Close it.")
                .at(file, document.markdown().openFence());
    }

    private void error(String code, Block place, String message, String fix) {
        found.add(Diagnostic.error(code, message, fix).at(file, place.span().line()));
    }
}
