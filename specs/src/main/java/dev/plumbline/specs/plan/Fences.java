package dev.plumbline.specs.plan;

import dev.plumbline.specs.markdown.Markdown;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Separates a plan's own lines from the code and comments in it, as its author meant them. Plans quote whole Markdown
 * files, and often without making the outer fence longer than those inside. CommonMark then ends the quotation at the
 * first inner block and swaps code and text from there on, so here fences nest.
 */
final class Fences {
    /** Each costs another pass over the text. */
    private static final int MOST_UNPAIRED = 20;

    private static final Pattern ITEM_BEFORE_FENCE = Pattern.compile("^(?:[-*+]|\\d{1,9}[.)])\\h++(?=```|~~~)");

    private record Fence(String marker, String language, int line) {
        boolean quotesMarkdown() {
            return language.equalsIgnoreCase("markdown") || language.equalsIgnoreCase("md");
        }
    }

    private Fences() {}

    /**
     * The result's open fence is the first whose inner fences do not pair up. Such a fence ends before its task's next
     * step, or as in CommonMark if there is none.
     */
    static Markdown scan(String source) {
        List<Markdown.Line> all = Markdown.allLines(source);
        SortedMap<Integer, Integer> unpaired = new TreeMap<>();
        Markdown read = scan(source, all, unpaired);
        while (read.openFence() != 0 && !unpaired.containsKey(read.openFence()) && unpaired.size() < MOST_UNPAIRED) {
            unpaired.put(read.openFence(), nextStep(all, read.openFence()));
            read = scan(source, all, unpaired);
        }
        return new Markdown(source, read.lines(), unpaired.isEmpty() ? 0 : unpaired.firstKey());
    }

    /** The line of the first step after this line, or 0 if a task comes first. */
    private static int nextStep(List<Markdown.Line> all, int line) {
        return all.subList(line, all.size()).stream()
                .map(Row::of)
                .filter(row -> row.isNumberedStep() || TaskHeadings.id(row).isPresent())
                .findFirst()
                .filter(Row::isNumberedStep)
                .map(Row::number)
                .orElse(0);
    }

    private static Markdown scan(String source, List<Markdown.Line> all, Map<Integer, Integer> unpaired) {
        List<Markdown.Line> visible = new ArrayList<>();
        Deque<Fence> open = new ArrayDeque<>();
        int lastCommentEnd = source.lastIndexOf("-->");
        int commentEnd = -1;
        for (int i = 0; i < all.size(); i++) {
            Markdown.Line line = all.get(i);
            if (line.start() <= commentEnd) {
                continue;
            }
            int forcedEnd =
                    open.isEmpty() ? -1 : unpaired.getOrDefault(open.getFirst().line(), -1);
            if (line.number() == forcedEnd) {
                open.clear();
            }
            String text = open.isEmpty()
                    ? ITEM_BEFORE_FENCE.matcher(line.text().strip()).replaceFirst("")
                    : line.text().strip();
            String marker = Markdown.fenceMarker(text);
            var fence = new Fence(marker, text.substring(marker.length()).strip(), line.number());
            boolean isFence = !marker.isEmpty() && !fence.language().contains("`");
            if (!open.isEmpty()) {
                if (isFence && marker.startsWith(open.getLast().marker())) {
                    // Whoever lengthens a fence knows that it must be longer than all it holds.
                    boolean nests = open.getLast().marker().length() == 3 && forcedEnd != 0;
                    boolean opens = !fence.language().isEmpty()
                            || (nests && open.getLast().quotesMarkdown() && leadsIn(all, i));
                    if (!opens) {
                        open.removeLast();
                    } else if (nests) {
                        open.addLast(fence);
                    }
                }
            } else if (isFence) {
                open.addLast(fence);
            } else if (text.startsWith("<!--") && !text.contains("-->") && line.start() < lastCommentEnd) {
                commentEnd = source.indexOf("-->", line.start());
            } else {
                visible.add(line);
            }
        }
        return new Markdown(
                source, visible, open.isEmpty() ? 0 : open.getFirst().line());
    }

    /** A bare fence that opens a block comes after a gap or a colon, and its code follows at once. */
    private static boolean leadsIn(List<Markdown.Line> lines, int index) {
        String before = lines.get(index - 1).text().replace("*", "").strip();
        String after = index + 1 < lines.size() ? lines.get(index + 1).text() : "";
        boolean introduced = before.isEmpty() || before.endsWith(":") || before.endsWith("：") || before.startsWith("#");
        return introduced && !after.isBlank() && Markdown.fenceMarker(after).isEmpty();
    }
}
