package dev.plumbline.agents.hosts;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lines between two comments. A new section goes last, after a blank line, and ends as the file did: with a line end or not. */
class Section implements Editor {
    private final String open;
    private final String close;

    /** From the first marker's start to the second one's end, and what lies between their lines. */
    private record Span(int start, int contentStart, int contentEnd, int end) {}

    Section(String open, String close) {
        this.open = open;
        this.close = close;
    }

    @Override
    public Optional<String> read(String text, List<String> slot) {
        return find(text, slot).map(span -> text.substring(span.contentStart(), span.contentEnd()));
    }

    @Override
    public String put(String text, List<String> slot, String content, Map<String, String> before) {
        String lineEnd = Editor.lineEndOf(text);
        String lines = content.replace("\n", lineEnd);
        Optional<Span> old = find(text, slot);
        if (old.isPresent()) {
            return text.substring(0, old.get().contentStart())
                    + lines
                    + text.substring(old.get().contentEnd());
        }
        String section = marker("begin", slot) + lineEnd + lines + marker("end", slot);
        if (text.isEmpty()) {
            return section + lineEnd;
        }
        return text + lineEnd + (text.endsWith("\n") ? section + lineEnd : lineEnd + section);
    }

    @Override
    public String remove(String text, List<String> slot, Map<String, String> before) {
        Span span = find(text, slot).orElseThrow();
        String lineEnd = text.startsWith("\r\n", span.contentStart() - 2) ? "\r\n" : "\n";
        String above = text.substring(0, span.start());
        String below = text.substring(span.end());
        String closer = withoutLast(above, lineEnd);
        if (below.isEmpty()) {
            return withoutLast(closer, lineEnd);
        }
        return (closer.isEmpty() || closer.endsWith("\n") ? closer : above) + below.replaceFirst("\\A\r?\n", "");
    }

    private Optional<Span> find(String text, List<String> slot) {
        List<MatchResult> begins = lines(text, marker("begin", slot));
        List<MatchResult> ends = lines(text, marker("end", slot));
        if (begins.isEmpty() && ends.isEmpty()) {
            return Optional.empty();
        }
        if (begins.size() != 1
                || ends.size() != 1
                || ends.getFirst().start() < begins.getFirst().start()) {
            throw new Unfit(
                    "Plumbline's section needs one line '" + marker("begin", slot) + "' and then one line '"
                            + marker("end", slot) + "'.",
                    "Restore the markers, or remove them and what was between them.");
        }
        MatchResult begin = begins.getFirst();
        return Optional.of(new Span(
                begin.start(),
                text.indexOf('\n', begin.end()) + 1,
                ends.getFirst().start(),
                ends.getFirst().end()));
    }

    private static List<MatchResult> lines(String text, String marker) {
        return Pattern.compile("(?<![^\\n])" + Pattern.quote(marker) + "[ \\t]*+(?=\\r?\\n|\\z)")
                .matcher(text)
                .results()
                .toList();
    }

    private String marker(String edge, List<String> slot) {
        return open
                + String.join(
                        " ",
                        Stream.concat(Stream.of("plumb:" + edge), slot.stream()).toList())
                + close;
    }

    private static String withoutLast(String text, String ending) {
        return text.endsWith(ending) ? text.substring(0, text.length() - ending.length()) : text;
    }
}
