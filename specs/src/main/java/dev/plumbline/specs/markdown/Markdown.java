package dev.plumbline.specs.markdown;

import java.util.ArrayList;
import java.util.List;

/**
 * The lines of a Markdown text that lie outside code fences, with their places in it. Fences follow the OpenSpec CLI
 * and not CommonMark (they open at any indent and never end by themselves), so that both tools see the same headings.
 *
 * @param openFence the line of a fence that is never closed, or 0
 */
public record Markdown(String source, List<Line> lines, int openFence) {
    public record Line(String text, int start, int number) {
        public int end() {
            return start + text.length();
        }
    }

    public static Markdown scan(String source) {
        List<Line> lines = new ArrayList<>();
        String fence = "";
        int openFence = 0;
        for (Line line : allLines(source)) {
            String text = line.text();
            String marker = fenceMarker(text);
            if (openFence != 0) {
                if (marker.startsWith(fence) && text.strip().equals(marker)) {
                    openFence = 0;
                }
            } else if (marker.isEmpty()) {
                lines.add(line);
            } else {
                fence = marker;
                openFence = line.number();
            }
        }
        return new Markdown(source, lines, openFence);
    }

    /** Every line of the text, fenced or not. */
    public static List<Line> allLines(String source) {
        List<Line> lines = new ArrayList<>();
        int start = source.startsWith("\uFEFF") ? 1 : 0;
        while (start < source.length()) {
            int end = lineEnd(source, start);
            lines.add(new Line(source.substring(start, end), start, lines.size() + 1));
            start = end + (source.startsWith("\r\n", end) ? 2 : 1);
        }
        return lines;
    }

    /** Where the line that holds {@code position} ends, before its line break. */
    public static int lineEnd(String source, int position) {
        int end = position;
        while (end < source.length() && source.charAt(end) != '\n' && source.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    /** The first line break of the text, which new lines copy. */
    public static String lineBreak(String source) {
        int end = lineEnd(source, 0);
        if (source.startsWith("\r\n", end)) {
            return "\r\n";
        }
        return source.startsWith("\r", end) ? "\r" : "\n";
    }

    /** The position after the last character before {@code end} that is not white space. */
    public static int contentEnd(String source, int end) {
        int position = end;
        while (position > 0 && Character.isWhitespace(source.charAt(position - 1))) {
            position--;
        }
        return position;
    }

    /** Where the last line with content before {@code end} ends, its trailing spaces included. */
    public static int lastLineEnd(String source, int end) {
        return lineEnd(source, contentEnd(source, end));
    }

    /** The run of backticks or tildes that makes this line a fence, or else nothing. */
    public static String fenceMarker(String line) {
        String text = line.stripLeading();
        if (!text.startsWith("```") && !text.startsWith("~~~")) {
            return "";
        }
        int length = 3;
        while (length < text.length() && text.charAt(length) == text.charAt(0)) {
            length++;
        }
        return text.substring(0, length);
    }
}
