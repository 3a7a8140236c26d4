package dev.plumbline.specs.openspec;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.specs.markdown.Block;
import dev.plumbline.specs.markdown.Markdown;
import dev.plumbline.specs.model.Edit;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.Titles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A capability's current spec. Edits replace spans of its text, so every other character stays as it was. */
final class TruthFile {
    private static final String SECTION = "Requirements";

    private record Splice(int start, int end, String text) {}

    private final Document document;
    private final List<Block> section;
    private final List<Requirement> requirements;

    TruthFile(String text) {
        document = Document.parse(text);
        section = document.sections(SECTION).stream().limit(1).toList();
        requirements = Document.requirementsIn(section);
    }

    static TruthFile empty(String capability, String purpose) {
        return new TruthFile("# " + capability + " Specification\n\n## Purpose\n"
                + purpose.lines().collect(joining("\n")) + "\n\n## " + SECTION + "\n");
    }

    List<Requirement> requirements() {
        return requirements;
    }

    /** What would make an edit land in the wrong place. */
    List<Diagnostic> faults(String file) {
        List<Diagnostic> faults = new ArrayList<>();
        if (document.markdown().openFence() != 0) {
            faults.add(invalid("This code fence is never closed.", "Close it.")
                    .at(file, document.markdown().openFence()));
        }
        document.requirementsOutside(section).stream()
                .filter(Document::isRequirement)
                .forEach(stray -> faults.add(
                        invalid("'" + stray.title() + "' is outside '## Requirements'.", "Move it into that section.")
                                .at(file, stray.span().line())));
        Set<String> names = new HashSet<>();
        for (Requirement requirement : requirements) {
            if (!names.add(Titles.key(requirement.name()))) {
                faults.add(invalid("The spec has '" + requirement.name() + "' twice.", "Rename or remove one.")
                        .at(file, requirement.span().line()));
            }
        }
        return faults;
    }

    /** Whether it holds more than a title, a purpose and requirements. */
    boolean hasNotes() {
        return document.root().all().anyMatch(block -> switch (block.level()) {
            case 0, 1 -> !block.body().replace("\uFEFF", "").isBlank();
            case 2 ->
                !block.title().equalsIgnoreCase("Purpose")
                        && !(block.title().equalsIgnoreCase(SECTION)
                                && block.body().isEmpty());
            case 3 -> !Document.isRequirement(block);
            default -> false;
        });
    }

    /** The text after {@code edits}, whose new requirements are spans of {@code deltaText}. */
    String apply(List<Edit> edits, String deltaText) {
        String text = document.text();
        String lineBreak = Markdown.lineBreak(text);
        Function<Requirement, String> copy =
                requirement -> requirement.span().of(deltaText).lines().collect(joining(lineBreak));
        List<Splice> splices = new ArrayList<>();
        List<String> additions = new ArrayList<>();
        for (Edit edit : edits) {
            switch (edit) {
                case Edit.Add(var after) -> additions.add(copy.apply(after));
                case Edit.Replace(var before, var after) ->
                    splices.add(new Splice(before.span().start(), before.span().end(), copy.apply(after)));
                case Edit.Rename(var before, var name) -> {
                    int start = before.span().start();
                    splices.add(new Splice(start, Markdown.lineEnd(text, start), "### Requirement: " + name));
                }
                case Edit.Remove(var before) ->
                    // The blank lines above it go too; those below it now separate its neighbours.
                    splices.add(new Splice(
                            endOfLastLine(before.span().start()),
                            endOfLastLine(before.span().end()),
                            ""));
                case Edit.Keep _ -> {}
            }
        }
        if (!additions.isEmpty()) {
            if (section.isEmpty()) {
                additions.addFirst("## " + SECTION);
            }
            int end = endOfLastLine(
                    section.isEmpty()
                            ? text.length()
                            : section.getFirst().span().end());
            String gap = lineBreak.repeat(2);
            splices.add(new Splice(end, end, gap + String.join(gap, additions)));
        }
        return splice(text, splices);
    }

    private int endOfLastLine(int before) {
        return Markdown.lineEnd(document.text(), Markdown.contentEnd(document.text(), before));
    }

    private static String splice(String text, List<Splice> splices) {
        splices.sort(Comparator.comparingInt(Splice::start));
        var result = new StringBuilder();
        int copied = 0;
        for (Splice splice : splices) {
            result.append(text, copied, splice.start()).append(splice.text());
            copied = splice.end();
        }
        return result.append(text, copied, text.length()).toString();
    }

    private static Diagnostic invalid(String message, String fix) {
        return Diagnostic.error("DELTA_TRUTH_INVALID", message, fix);
    }
}
