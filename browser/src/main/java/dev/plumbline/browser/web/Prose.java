package dev.plumbline.browser.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Writes HTML as text in the manner of Markdown: headings, lists, links, table rows and code keep their shape. */
final class Prose implements NodeFilter {
    private static final int DEEPEST_INDENT = 8;
    private static final Set<String> PARAGRAPHS =
            Set.of("p", "table", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6");

    private final StringBuilder text = new StringBuilder();

    /** The next number of each open list; null where it has bullets. */
    private final List<@Nullable Integer> lists = new ArrayList<>();

    // What is owed before the next word, so that an element without words leaves no trace.
    private int lineEnds;
    private boolean space;
    private String marker = "";

    private int cells;
    private int linkStart;

    private Prose() {}

    static String of(Element root) {
        var prose = new Prose();
        root.filter(prose);
        return prose.text.toString();
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode words) {
            write(words.text());
        } else if (node instanceof Element element && element.nameIs("pre")) {
            lineEnds = 2;
            append("```\n" + element.wholeText().stripTrailing() + "\n```");
            lineEnds = 2;
            return FilterResult.SKIP_ENTIRELY;
        } else if (node instanceof Element element) {
            open(element);
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            switch (element.normalName()) {
                case "ul", "ol" -> lists.removeLast();
                case "td", "th" -> cells--;
                case "li", "h1", "h2", "h3", "h4", "h5", "h6" -> marker = "";
                case "a" -> endLink(element);
                default -> {}
            }
            separate(element);
        }
        return FilterResult.CONTINUE;
    }

    private void open(Element element) {
        separate(element);
        String name = element.normalName();
        switch (name) {
            case "h1", "h2", "h3", "h4", "h5", "h6" -> marker = "#".repeat(name.charAt(1) - '0') + " ";
            case "ul" -> lists.add(null);
            case "ol" ->
                lists.add(element.attr("start").matches("\\d{1,9}") ? Integer.parseInt(element.attr("start")) : 1);
            case "li" -> marker = "  ".repeat(Math.clamp(lists.size() - 1L, 0, DEEPEST_INDENT)) + bullet();
            case "td", "th" -> {
                cells++;
                write(element.previousElementSibling() == null ? "" : " | ");
            }
            case "img" -> write(element.attr("alt").replaceAll("\\s+", " "));
            case "a" -> linkStart = text.length();
            default -> {}
        }
    }

    private String bullet() {
        Integer number = lists.isEmpty() ? null : lists.getLast();
        if (number == null) {
            return "- ";
        }
        lists.set(lists.size() - 1, number + 1);
        return number + ". ";
    }

    private void endLink(Element link) {
        String address = link.absUrl("href");
        boolean leadsAway =
                address.matches("(https?|mailto):.*") && !link.attr("href").startsWith("#");
        if (leadsAway
                && text.length() > linkStart
                && !text.substring(linkStart).strip().equals(address)) {
            text.append(" <").append(address).append('>');
        }
    }

    private void separate(Element element) {
        String name = element.normalName();
        boolean breaks = element.isBlock() || name.equals("br");
        if (name.equals("td")
                || name.equals("th")
                || name.equals("button")
                || (cells > 0 && breaks && !name.equals("tr"))) {
            space = true;
        } else if (breaks) {
            lineEnds = Math.max(lineEnds, PARAGRAPHS.contains(name) && lists.isEmpty() ? 2 : 1);
        }
    }

    /** Takes text whose runs of white space are single spaces already. */
    private void write(String words) {
        space |= words.startsWith(" ");
        if (!words.isBlank()) {
            append(words.strip());
            space = words.endsWith(" ");
        }
    }

    private void append(String words) {
        if (!text.isEmpty()) {
            text.append(lineEnds > 0 ? "\n".repeat(lineEnds) : space ? " " : "");
        }
        text.append(marker).append(words);
        lineEnds = 0;
        marker = "";
    }
}
