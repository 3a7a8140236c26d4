package dev.plumbline.specs.openspec;

import dev.plumbline.specs.markdown.Block;
import dev.plumbline.specs.markdown.Markdown;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.Scenario;
import dev.plumbline.specs.model.Titles;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** An OpenSpec Markdown file, be it truth or delta: its sections, and the requirements in them. */
record Document(Markdown markdown, Block root) {
    static final String REQUIREMENT = "Requirement:";
    static final String SCENARIO = "Scenario:";

    private static final int SECTION_LEVEL = 2;
    private static final int REQUIREMENT_LEVEL = 3;

    static Document parse(String text) {
        Markdown markdown = Markdown.scan(text);
        return new Document(markdown, Block.of(markdown));
    }

    String text() {
        return markdown.source();
    }

    List<Block> sections(String title) {
        return root.all()
                .filter(block -> block.level() == SECTION_LEVEL
                        && Titles.key(block.title()).equals(Titles.key(title)))
                .toList();
    }

    /** The requirement headings that are not directly in one of {@code sections}, whatever their level. */
    List<Block> requirementsOutside(List<Block> sections) {
        Set<Integer> inside = requirementBlocks(sections).stream()
                .map(block -> block.span().start())
                .collect(Collectors.toSet());
        return root.all()
                .filter(block -> block.titleAfter(REQUIREMENT).isPresent()
                        && !inside.contains(block.span().start()))
                .toList();
    }

    Optional<Block> purposeBlock() {
        return root.all()
                .filter(block -> block.title().equalsIgnoreCase("Purpose"))
                .findFirst();
    }

    String purpose() {
        return purposeBlock().map(Document::content).orElse("");
    }

    /** All under the heading, deeper headings included. */
    private static String content(Block block) {
        String text = block.span().text();
        return text.substring(Markdown.lineEnd(text, 0)).strip();
    }

    static List<Block> requirementBlocks(List<Block> sections) {
        return sections.stream()
                .flatMap(section -> section.children().stream())
                .filter(Document::isRequirement)
                .toList();
    }

    static List<Requirement> requirementsIn(List<Block> sections) {
        return requirementBlocks(sections).stream()
                .map(block -> new Requirement(
                        nameOf(block),
                        block.body(),
                        block.children().stream().map(Document::scenario).toList(),
                        block.span()))
                .toList();
    }

    static String nameOf(Block requirement) {
        return requirement.titleAfter(REQUIREMENT).orElseThrow();
    }

    static boolean isRequirement(Block block) {
        return block.level() == REQUIREMENT_LEVEL
                && !block.titleAfter(REQUIREMENT).orElse("").isEmpty();
    }

    /** As in the OpenSpec CLI, every heading one level under a requirement is a scenario, with or without the label. */
    private static Scenario scenario(Block block) {
        return new Scenario(block.titleAfter(SCENARIO).orElse(block.title()), block.body(), block.span());
    }
}
