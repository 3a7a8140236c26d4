package dev.plumbline.specs.openspec;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.specs.markdown.Block;
import dev.plumbline.specs.markdown.Markdown;
import dev.plumbline.specs.model.Delta;
import dev.plumbline.specs.model.Requirement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a delta file, and reports whatever in it looks like a requirement but would not be applied. */
final class DeltaReader {
    private static final Pattern REMOVED = Pattern.compile("(?i)\\s*+[-*+]\\s*+`?###\\s*+Requirement:\\s*+(?<name>.+)");
    private static final Pattern RENAMED =
            Pattern.compile("(?i)\\s*+[-*+]?\\s*+(?<side>FROM|TO):\\s*+`?(?:###\\s*+Requirement:)?\\s*+(?<name>.+)");

    private final String file;
    private final Document document;
    private final List<Diagnostic> faults;

    DeltaReader(String file, Document document, List<Diagnostic> faults) {
        this.file = file;
        this.document = document;
        this.faults = faults;
    }

    static List<Block> deltaSections(Document document) {
        return Stream.of("ADDED", "MODIFIED", "REMOVED", "RENAMED")
                .flatMap(operation -> document.sections(operation + " Requirements").stream())
                .toList();
    }

    Delta read(String capability) {
        int known = faults.size();
        if (document.markdown().openFence() != 0) {
            fault("DELTA_FENCE", document.markdown().openFence(), "This code fence is never closed.", "Close it.");
        }
        for (Block stray : strayHeadings().toList()) {
            fault(
                    "DELTA_HEADING",
                    stray.span().line(),
                    "'" + stray.title() + "' would not be applied.",
                    "Nest the headings so: '## ADDED Requirements' (or MODIFIED, or REMOVED), '### Requirement: NAME',"
                            + " '#### Scenario: NAME'.");
        }
        var delta = new Delta(
                capability,
                file,
                document.text(),
                renamed(),
                removed(),
                List.of(),
                whole("MODIFIED"),
                whole("ADDED"),
                List.of());
        if (delta.isEmpty() && faults.size() == known) {
            fault(
                    "DELTA_EMPTY",
                    1,
                    "The delta changes no requirement.",
                    "Put '### Requirement: NAME' under '## ADDED Requirements', or delete the file.");
        }
        return delta;
    }

    private List<Requirement> whole(String operation) {
        List<Block> sections = document.sections(operation + " Requirements");
        List<Requirement> requirements = Document.requirementsIn(sections);
        requirements.forEach(this::checkComplete);
        return requirements;
    }

    private void checkComplete(Requirement requirement) {
        int line = requirement.span().line();
        String subject = "'" + requirement.name() + "'";
        if (requirement.statement().isBlank()) {
            fault("DELTA_NO_STATEMENT", line, subject + " states nothing.", "Add a sentence under the heading.");
        }
        if (requirement.scenarios().isEmpty()) {
            fault("DELTA_NO_SCENARIO", line, subject + " has no scenario.", "Add one: '#### Scenario: NAME'.");
        }
        requirement.scenarios().stream()
                .filter(scenario -> scenario.text().isEmpty())
                .forEach(scenario -> fault(
                        "DELTA_SCENARIO_EMPTY",
                        scenario.span().line(),
                        "'" + scenario.name() + "' has no steps.",
                        "Add '- **WHEN** ...' and '- **THEN** ...'."));
    }

    private Stream<Block> strayHeadings() {
        Stream<Block> scenarios = document.root()
                .all()
                .filter(parent -> parent.titleAfter(Document.REQUIREMENT).isEmpty())
                .flatMap(parent -> parent.children().stream())
                .filter(block -> block.titleAfter(Document.SCENARIO).isPresent());
        Stream<Block> removals = document.sections("REMOVED Requirements").stream()
                .flatMap(section -> section.children().stream())
                .filter(block -> block.titleAfter(Document.REQUIREMENT).isEmpty());
        return Stream.of(document.requirementsOutside(deltaSections(document)).stream(), scenarios, removals)
                .flatMap(blocks -> blocks);
    }

    private List<Delta.Mention> removed() {
        List<Block> sections = document.sections("REMOVED Requirements");
        List<Delta.Mention> removed = new ArrayList<>();
        Document.requirementsIn(sections)
                .forEach(named ->
                        removed.add(new Delta.Mention(named.name(), named.span().line())));
        for (Markdown.Line line : linesOf(sections)) {
            Matcher bullet = REMOVED.matcher(line.text());
            if (bullet.matches()) {
                removed.add(mention(bullet, line));
            }
        }
        return removed;
    }

    private List<Delta.Rename> renamed() {
        List<Block> sections = document.sections("RENAMED Requirements");
        List<Delta.Rename> renames = new ArrayList<>();
        Delta.Mention from = null;
        for (Markdown.Line line : linesOf(sections)) {
            Matcher entry = RENAMED.matcher(line.text());
            if (!entry.matches()) {
                continue;
            }
            if (entry.group("side").equalsIgnoreCase("FROM")) {
                unpaired(from);
                from = mention(entry, line);
            } else if (from == null) {
                unpaired(mention(entry, line));
            } else {
                renames.add(new Delta.Rename(from, mention(entry, line)));
                from = null;
            }
        }
        unpaired(from);
        return renames;
    }

    private void unpaired(Delta.@Nullable Mention half) {
        if (half != null) {
            fault(
                    "DELTA_RENAME_UNPAIRED",
                    half.line(),
                    "'" + half.name() + "' is only half of a rename.",
                    "Write '- FROM: `### Requirement: OLD`' and then '- TO: `### Requirement: NEW`'.");
        }
    }

    private List<Markdown.Line> linesOf(List<Block> sections) {
        var inside = new BitSet();
        sections.forEach(
                section -> inside.set(section.span().start(), section.span().end()));
        return document.markdown().lines().stream()
                .filter(line -> inside.get(line.start()))
                .toList();
    }

    private static Delta.Mention mention(Matcher entry, Markdown.Line line) {
        String name = entry.group("name").strip();
        boolean quoted = line.text().lastIndexOf('`', entry.start("name") - 1) >= 0 && name.endsWith("`");
        return new Delta.Mention(quoted ? name.substring(0, name.length() - 1).strip() : name, line.number());
    }

    private void fault(String code, int line, String message, String fix) {
        faults.add(Diagnostic.error(code, message, fix).at(file, line));
    }
}
