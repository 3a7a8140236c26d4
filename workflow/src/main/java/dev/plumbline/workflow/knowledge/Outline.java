package dev.plumbline.workflow.knowledge;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** The parts of a Markdown text that can go out of date or be pointed at. */
record Outline(List<String> headings, Set<String> anchors, List<Piece> links, List<Piece> spans, List<Piece> blocks) {
    private static final Parser PARSER = Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();
    private static final Pattern HTML_ANCHOR = Pattern.compile("(?i)\\s(?:id|name)=[\"']([^\"']++)");
    private static final Pattern NOT_IN_ANCHOR = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_ -]");

    record Piece(String text, int line) {}

    static Outline of(String body, int firstLine) {
        var outline = new Outline(
                new ArrayList<>(), new HashSet<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Map<String, Integer> repeats = new HashMap<>();
        for (Node node : below(PARSER.parse(body))) {
            int line = firstLine
                    + (node.getSourceSpans().isEmpty()
                            ? 0
                            : node.getSourceSpans().getFirst().getLineIndex());
            switch (node) {
                case Heading heading -> outline.addHeading(textOf(heading), repeats);
                case Link link -> outline.links().add(new Piece(link.getDestination(), line));
                case Image image -> outline.links().add(new Piece(image.getDestination(), line));
                case Code code -> outline.spans().add(new Piece(code.getLiteral(), line));
                case FencedCodeBlock block -> outline.blocks().add(new Piece(block.getLiteral(), line));
                case IndentedCodeBlock block -> outline.blocks().add(new Piece(block.getLiteral(), line));
                case HtmlInline html -> outline.addAnchors(html.getLiteral());
                case HtmlBlock html -> outline.addAnchors(html.getLiteral());
                default -> {}
            }
        }
        return outline;
    }

    /** Inline code and code blocks. */
    Stream<Piece> code() {
        return Stream.concat(spans.stream(), blocks.stream());
    }

    /** Anchors are made as on GitHub: a repeated heading gets -1, -2 and so on. */
    private void addHeading(String text, Map<String, Integer> repeats) {
        headings.add(text);
        String anchor = NOT_IN_ANCHOR
                .matcher(text.strip().toLowerCase(Locale.ROOT))
                .replaceAll("")
                .replace(' ', '-');
        int earlier = repeats.merge(anchor, 1, Integer::sum) - 1;
        anchors.add(earlier == 0 ? anchor : anchor + "-" + earlier);
    }

    private void addAnchors(String html) {
        HTML_ANCHOR
                .matcher(html)
                .results()
                .forEach(id -> anchors.add(id.group(1).toLowerCase(Locale.ROOT)));
    }

    private static String textOf(Heading heading) {
        return below(heading).stream()
                .map(node -> switch (node) {
                    case Text text -> text.getLiteral();
                    case Code code -> code.getLiteral();
                    default -> "";
                })
                .collect(joining());
    }

    /** In the order of the text, and without recursion, as the library's visitors overflow on deep nesting. */
    private static List<Node> below(Node top) {
        List<Node> nodes = new ArrayList<>();
        Deque<Node> pending = new ArrayDeque<>(List.of(top));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            nodes.add(node);
            for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
                pending.push(child);
            }
        }
        return nodes;
    }
}
