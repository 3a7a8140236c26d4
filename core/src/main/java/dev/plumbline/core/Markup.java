package dev.plumbline.core;

import java.util.regex.Pattern;

/** Keeps text from users, pages and agents from being read as Markdown. */
public final class Markup {
    /** It shows as nothing, and breaks the pattern that a host looks for. */
    private static final String JOINER = "\u2060";

    /** What makes a repository's host act: mentions, references that can close an issue, bots' commands, and orders to skip CI. */
    private static final Pattern ACTS =
            Pattern.compile("(?i)(?<![a-z\\d])@(?=[a-z\\d])|[#!](?=\\d)|\\bGH-(?=\\d)|/(?:issues|pulls?)/(?=\\d)"
                    + "|^\\s*/|\\[(?=(?:skip|no|ci|actions)[ _-])|skip-checks");

    private Markup() {}

    /** For plain text that a host reads, such as a title or a commit message. */
    public static String inert(String text) {
        return ACTS.matcher(text).replaceAll("$0" + JOINER);
    }

    /** For Markdown that is posted on a host. A backslash is not enough there: mentions and links are found after rendering. */
    public static String posted(String text) {
        return inline(inert(Console.printable(text)).replaceAll("(?i):(?=//)|\\bwww(?=\\.)", "$0" + JOINER))
                .replaceFirst("^(\\d*)([-+.)=])", "$1\\\\$2");
    }

    /** On one line, and safe in a list item or a table cell. */
    public static String inline(String text) {
        return Console.printable(text).replaceAll("\\s+", " ").strip().replaceAll("[\\\\`*_\\[\\]<>|&#!~$]", "\\\\$0");
    }
}
