package dev.plumbline.specs.markdown;

import dev.plumbline.specs.model.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A heading with all that lies under it. The whole document is a block of level 0.
 *
 * @param span from the heading to the end of the last line of content, deeper blocks included
 * @param body the text between the heading and the next heading of any level
 */
public record Block(int level, String title, Span span, String body, List<Block> children) {
    /** Deeper headings are part of a body. */
    private static final int DEEPEST = 4;

    private record Heading(int level, String title, Markdown.Line line) {}

    public static Block of(Markdown markdown) {
        Deque<Heading> headings = new ArrayDeque<>();
        markdown.lines().forEach(line -> heading(line).ifPresent(headings::add));
        return read(new Heading(0, "", new Markdown.Line("", 0, 1)), headings, markdown.source());
    }

    /** This block and all below it, in the order of the text. */
    public Stream<Block> all() {
        List<Block> blocks = new ArrayList<>();
        addTo(blocks);
        return blocks.stream();
    }

    private void addTo(List<Block> blocks) {
        blocks.add(this);
        for (Block child : children) {
            child.addTo(blocks);
        }
    }

    /** What follows {@code label} in the title, if it starts so in any letter case. */
    public Optional<String> titleAfter(String label) {
        return title.regionMatches(true, 0, label, 0, label.length())
                ? Optional.of(title.substring(label.length()).strip())
                : Optional.empty();
    }

    private static Block read(Heading heading, Deque<Heading> rest, String source) {
        String body = source.substring(heading.line().end(), next(rest, source));
        List<Block> children = new ArrayList<>();
        while (!rest.isEmpty() && rest.getFirst().level() > heading.level()) {
            children.add(read(rest.removeFirst(), rest, source));
        }
        int end = Markdown.contentEnd(source, next(rest, source));
        var span = new Span(source, heading.line().start(), end, heading.line().number());
        return new Block(heading.level(), heading.title(), span, body.strip(), children);
    }

    private static int next(Deque<Heading> rest, String source) {
        return rest.isEmpty() ? source.length() : rest.getFirst().line().start();
    }

    private static Optional<Heading> heading(Markdown.Line line) {
        String text = line.text();
        int level = 0;
        while (level < text.length() && text.charAt(level) == '#') {
            level++;
        }
        if (level == 0 || level > DEEPEST || level == text.length()) {
            return Optional.empty();
        }
        // The OpenSpec CLI also takes "###Requirement:".
        boolean spaced = Character.isWhitespace(text.charAt(level)) || text.startsWith("Requirement:", level);
        return spaced
                ? Optional.of(new Heading(
                        level, withoutClosingMarks(text.substring(level).strip()), line))
                : Optional.empty();
    }

    private static String withoutClosingMarks(String title) {
        int end = title.length();
        while (end > 0 && title.charAt(end - 1) == '#') {
            end--;
        }
        return end > 0 && Character.isWhitespace(title.charAt(end - 1))
                ? title.substring(0, end).strip()
                : title;
    }
}
