package dev.plumbline.specs.openspec;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.specs.markdown.Block;
import dev.plumbline.specs.markdown.Markdown;
import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.Delta;
import dev.plumbline.specs.model.Edit;
import dev.plumbline.specs.model.Requirement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A capability's current spec. Edits replace spans of its text, so every other character stays as it was. */
final class TruthFile implements Capability {
    private static final String SECTION = "Requirements";

    private record Splice(int start, int end, String text) {}

    private final String id;
    private final String file;
    private final Document document;
    private final List<Block> section;
    private final List<Requirement> requirements;
    private final List<Diagnostic> obstacles;

    TruthFile(String id, String file, String text) {
        this.id = id;
        this.file = file;
        document = Document.parse(text);
        section = document.sections(SECTION).stream().limit(1).toList();
        requirements = Document.requirementsIn(section);
        obstacles = new TruthRules(file, document, section).obstacles();
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String title() {
        return document.root().children().stream()
                .filter(block -> block.level() == 1)
                .map(Block::title)
                .findFirst()
                .orElse(id);
    }

    @Override
    public String purpose() {
        return document.purpose();
    }

    @Override
    public String file() {
        return file;
    }

    @Override
    public String text() {
        return document.text();
    }

    @Override
    public List<Requirement> requirements() {
        return requirements;
    }

    @Override
    public List<Diagnostic> validate() {
        return new TruthRules(file, document, section).all();
    }

    @Override
    public @Nullable String rewrite(Delta delta, List<Edit> edits, List<Diagnostic> faults) {
        return rewriteLater(delta, edits, faults).get();
    }

    @Override
    public Supplier<@Nullable String> rewriteLater(Delta delta, List<Edit> edits, List<Diagnostic> faults) {
        faults.addAll(obstacles);
        long removed = edits.stream().filter(Edit.Remove.class::isInstance).count();
        // The OpenSpec CLI rejects a spec without requirements, so the file goes with its last one.
        if (removed < requirements.size() || !delta.added().isEmpty()) {
            return () -> (text().isBlank() ? startedBy(delta) : this).apply(edits);
        }
        if (hasNotes()) {
            faults.add(Diagnostic.error(
                            "DELTA_EMPTIES_SPEC",
                            "No requirement would be left in " + file + ", and deleting it would lose its notes.",
                            "Keep a requirement, or move the notes elsewhere first.")
                    .at(delta.file(), 1));
        }
        return () -> null;
    }

    private TruthFile startedBy(Delta delta) {
        String given = Document.parse(delta.text()).purpose();
        String purpose = given.isEmpty()
                ? "The behaviour that users of this project can rely on from " + id + "."
                : given.lines().collect(joining("\n"));
        return new TruthFile(
                id, file, "# " + id + " Specification\n\n## Purpose\n" + purpose + "\n\n## " + SECTION + "\n");
    }

    /** Whether it holds more than a title, a purpose and requirements. */
    private boolean hasNotes() {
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

    private String apply(List<Edit> edits) {
        String text = document.text();
        var wording = new RequirementText(text);
        List<Splice> splices = new ArrayList<>();
        List<String> additions = new ArrayList<>();
        for (Edit edit : edits) {
            switch (edit) {
                case Edit.Add(var after) -> additions.add(wording.added(after));
                case Edit.Replace(var before, var after) ->
                    splices.add(new Splice(
                            before.span().start(),
                            endOfLastLine(before.span().end()),
                            wording.replaced(before, after)));
                case Edit.Rename(var before, var name) -> {
                    int start = before.span().start();
                    splices.add(new Splice(start, Markdown.lineEnd(text, start), RequirementText.heading(name)));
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
            String gap = wording.lineBreak().repeat(2);
            splices.add(new Splice(end, end, gap + String.join(gap, additions)));
        }
        return splices.isEmpty() ? text : splice(text, splices);
    }

    private int endOfLastLine(int before) {
        return Markdown.lastLineEnd(text(), before);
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
}
