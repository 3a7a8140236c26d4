package dev.plumbline.core.data;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Markdown file's leading YAML between two {@code ---} lines, and the rest.
 *
 * @param yaml keeps the file's line numbers; empty if there is no front matter
 */
public record FrontMatter(String yaml, String body) {
    private static final Pattern FENCED =
            Pattern.compile("(?s)\\A(\\s*)---[ \\t]*(\\r?\\n(?:.*?\\n)??)(?:---|\\.\\.\\.)[ \\t]*(?:\\r?\\n|\\z)");

    public static FrontMatter of(String text) {
        Matcher fenced = FENCED.matcher(text);
        return fenced.lookingAt()
                ? new FrontMatter(
                        fenced.group(1).replaceAll("[^\\n]", "") + fenced.group(2), text.substring(fenced.end()))
                : new FrontMatter("", text);
    }
}
